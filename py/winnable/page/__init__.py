"""Answers shaped for the page. The JavaScript's types are generated from their annotations."""
