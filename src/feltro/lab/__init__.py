"""Long runs: the bot arena and craps systems."""
