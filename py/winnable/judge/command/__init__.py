"""What only the command does: child processes, compilers and files. The page does not load it."""
