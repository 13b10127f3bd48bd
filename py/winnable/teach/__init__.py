"""What a game teaches: its Why, the textbook algorithms, and the counts of their calls."""
