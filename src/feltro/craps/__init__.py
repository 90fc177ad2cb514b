"""The rules of Craps. Nothing here reads or writes."""

from feltro.craps.dice import Roll
from feltro.craps.errors import IllegalMove
from feltro.craps.table import Table
from feltro.craps.view import View

__all__ = ["IllegalMove", "Roll", "Table", "View"]
