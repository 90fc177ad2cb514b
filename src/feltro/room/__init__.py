"""A game in progress: its seats and turns, saving it and resuming it."""
