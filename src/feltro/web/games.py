"""The four kinds of table, behind one face: either game, alone or with friends."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from feltro.holdem import View
from feltro.room.craps_party import CrapsParty
from feltro.room.craps_sitting import CrapsSitting
from feltro.room.holdem_party import HoldemParty
from feltro.room.holdem_sitting import HoldemSitting
from feltro.room.party import Party
from feltro.room.sitting import Page, Sitting
from feltro.web import craps, holdem
from feltro.words.language import _

Message = dict[str, Any]
Painter = Callable[[int], Message]


class Game(ABC):
    name: str
    rules: str
    party: Party | None = None
    playback = 0.0  # seconds that a page may need to show the latest news
    sitting: Sitting | None = None

    def send(self, seat: int, line: str) -> Page | None:
        if self.party:
            return self.party.send(seat, line)
        assert self.sitting
        page = self.sitting.send(line)
        # The page asks before it leaves, and then wants only to say how the sitting went.
        if self.sitting.confirming:
            self.sitting.confirming = False
            return Page("farewell", "\n".join(self.sitting.farewell() + self.sitting.second_look()))
        return page

    def close(self) -> None:  # noqa: B027 - most games hold nothing but their save
        pass

    @abstractmethod
    def moment(self, seat: int) -> str:
        """Changes whenever a move of that seat's would mean something else."""

    @abstractmethod
    def take_news(self) -> Painter:
        """What has happened since this was last asked, ready to be put in any language."""

    def _ending(self) -> Message:
        if not (self.sitting and self.sitting.game_over):
            return {}
        return {"farewell": self.sitting.farewell() + self.sitting.second_look()}


def _holdem_moment(view: View) -> str:
    return f"{view.hand}.{len(view.log)}"


class SoloHoldem(Game):
    name = "holdem"
    sitting: HoldemSitting

    def __init__(self, sitting: HoldemSitting) -> None:
        self.sitting, self.rules = sitting, sitting.room.options.rules

    def moment(self, seat: int) -> str:
        return _holdem_moment(self.sitting.room.view())

    def take_news(self) -> Painter:
        room = self.sitting.room
        views = self.sitting.take_frames() or [room.view()]
        labels = {seat: bot.label for seat, bot in room.bots.items()}
        faults = {"faults": self.sitting.take_faults()}
        return lambda seat: holdem.present(views, labels) | self._ending() | faults

    def close(self) -> None:
        self.sitting.room.close()


class SharedHoldem(Game):
    name = "holdem"
    party: HoldemParty

    def __init__(self, party: HoldemParty) -> None:
        self.party, self.rules = party, party.options.rules

    def moment(self, seat: int) -> str:
        return f"{self.party.table.number}.{len(self.party.table.dealer.events)}"

    def take_news(self) -> Painter:
        party, frames = self.party, self.party.take_frames()
        self.playback = 0.8 * len(frames)
        labels = {
            seat: bot.label for seat, bot in enumerate(party.bots) if seat not in party.dealt_to
        }

        def paint(seat: int) -> Message:
            views = [frame[seat] for frame in frames if seat in frame] or [party.view(seat)]
            message = holdem.present(views, labels)
            for frame in message["frames"]:
                for place in party.dealt_to:
                    if not frame["seats"][place]["dealt_in"]:
                        frame["seats"][place]["state"] = _("sitting out")
            return message

        return paint


class SoloCraps(Game):
    name = "craps"
    sitting: CrapsSitting

    def __init__(self, sitting: CrapsSitting) -> None:
        self.sitting, self.rules = sitting, sitting.room.options.rules

    def moment(self, seat: int) -> str:
        return str(self.sitting.moves)

    def take_news(self) -> Painter:
        news = self.sitting.take_news()
        return lambda seat: craps.present(self.sitting.room, news) | self._ending()


class SharedCraps(Game):
    name = "craps"
    party: CrapsParty

    def __init__(self, party: CrapsParty) -> None:
        self.party, self.rules = party, party.options.rules

    def moment(self, seat: int) -> str:
        return f"{self.party.dice.rolled}.{self.party.sittings[seat].moves}"

    def take_news(self) -> Painter:
        party, news = self.party, self.party.take_news()
        shared = {"can_roll": party.can_roll(), "shooter": party.shooter}
        return lambda seat: craps.present(party.sittings[seat].room, news.get(seat, [])) | shared
