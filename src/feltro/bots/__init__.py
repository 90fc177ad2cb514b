"""Opponents. Each is handed its own seat's view, and nothing else."""
