"""The words of Craps."""
