"""The `winnable` command, one module a subject."""
