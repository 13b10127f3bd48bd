"""Run, record and count programs, and the listings that suit every game."""
