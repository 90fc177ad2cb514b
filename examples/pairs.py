"""A bot in Python: feltro arena examples/pairs.py:Pairs easy"""

from feltro.holdem import Category


class Pairs:
    def act(self, view):
        if view.holding.category >= Category.Pair and view.legal.raise_to and not view.bet:
            return f"bet {view.legal.raise_to[0]}"
        if view.legal.check:
            return "check"
        return "call" if view.holding.category >= Category.Pair or view.legal.call <= 10 else "fold"
