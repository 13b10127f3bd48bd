"""Judge solutions: the problems, and the search for the smallest input that fails."""
