"""Sets of starting hands, in plain Python."""
