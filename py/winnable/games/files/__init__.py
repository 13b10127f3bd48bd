"""Game files: each is a whole game, in the form that docs/adding-a-game.md describes."""
