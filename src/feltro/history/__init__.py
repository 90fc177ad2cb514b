"""Hand histories: reading them, and checking them against the rules."""
