"""Load a program, a visitor's or a textbook's, and watch or record it as it runs."""
