"""Poker arithmetic at compiled speed. The first call on a machine waits for the compiler."""

from feltro.odds.evaluator import strengths
from feltro.odds.results import Equity, PlayerEquity
from feltro.odds.showdowns import equity

__all__ = ["Equity", "PlayerEquity", "equity", "strengths"]
