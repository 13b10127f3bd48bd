"""Game files: each is a whole game, in the form that docs/game-files.md describes."""
