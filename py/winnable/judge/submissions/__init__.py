"""A class's files: finding them, reading them, and the helpers that they import."""
