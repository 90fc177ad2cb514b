"""The person in a Hold'em seat."""

from collections import deque
from dataclasses import dataclass, field

from feltro.holdem import View
from feltro.holdem.events import Acted
from feltro.words.language import _, ngettext, signed


@dataclass
class HumanPlayer:
    """Keeps the score of one sitting."""

    seat: int
    hands: int = 0
    won: int = 0
    net: int = 0
    best: int = 0
    decisions: deque[tuple[View, Acted]] = field(default_factory=lambda: deque(maxlen=500))

    def observe(self, view: View) -> None:
        result = view.me.chips - view.me.start
        self.hands += 1
        self.won += result > 0
        self.net += result
        self.best = max(self.best, result)

    def summary(self) -> list[str]:
        lines = [
            ngettext(
                "This sitting: {n} hand finished, {won} won. Net result: {net}.",
                "This sitting: {n} hands finished, {won} won. Net result: {net}.",
                self.hands,
                won=self.won,
                net=signed(self.net),
            )
        ]
        if self.best:
            lines.append(_("Your best hand brought {best}.", best=self.best))
        return lines
