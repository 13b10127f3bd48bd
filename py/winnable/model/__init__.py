"""What a game is: its rules, the meaning of its values, and how it is typed and drawn."""
