"""Bots against each other, with as much luck taken out as can be."""

from feltro.lab.arena.match import Match, run_match
from feltro.lab.arena.results import Result, Standing

__all__ = ["Match", "Result", "Standing", "run_match"]
