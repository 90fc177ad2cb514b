"""Hints. The coach is handed the player's own view, and nothing else."""
