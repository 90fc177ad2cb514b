"""Feltro: play-money Craps and Texas Hold'em."""

__version__ = "0.1.0"
