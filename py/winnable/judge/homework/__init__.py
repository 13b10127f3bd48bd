"""The exercises that courses set: a player for a game, and alpha-beta."""
