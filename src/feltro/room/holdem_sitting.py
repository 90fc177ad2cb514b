"""A sitting at Hold'em."""

from typing import Any

from feltro.coach import holdem as coach
from feltro.coach import warming
from feltro.holdem import IllegalAction, View
from feltro.holdem.events import event_to_json
from feltro.room.holdem import HoldemRoom
from feltro.room.holdem_pages import advice, read_page
from feltro.room.sitting import Page, Sitting
from feltro.words.commands import Word
from feltro.words.holdem import narration
from feltro.words.holdem.commands import read_command
from feltro.words.holdem.hands import card_faces
from feltro.words.holdem.refusals import explain
from feltro.words.language import _, chips
from feltro.words.text import Refused


class HoldemSitting(Sitting):
    def __init__(self, room: HoldemRoom) -> None:
        super().__init__()
        self.room = room
        self.write_cards: narration.CardWriter = card_faces
        self._frames = room.opening
        self._told = (0, 0)  # a hand, and how many of its events were reported

    @property
    def game_over(self) -> bool:
        return self.room.over

    def take_frames(self) -> list[View]:
        """The view after each step since this was last asked."""
        frames, self._frames = self._frames, []
        return frames

    def take_faults(self) -> list[str]:
        """What the user's own bots have done wrong since this was last asked."""
        told = [
            _(
                "{name} made a fault, and so checks or folds. {fault}",
                name=self.room.game.names[seat],
                fault=fault,
            )
            for seat, bot in self.room.bots.items()
            for fault in bot.take_faults()
        ]
        return list(dict.fromkeys(told))

    def farewell(self) -> list[str]:
        mine = self.room.view().me.chips
        if not self.game_over:
            ending = _("Saved, with {chips} in your stack. See you soon!", chips=chips(mine))
        elif mine:
            ending = _("You have every chip at the table. You win the game!")
        else:
            ending = _("You are out of chips, and the game is over.")
        return [*self.room.human.summary(), ending]

    def second_look(self) -> list[str]:
        """Leaving never waits for the compiler."""
        if not self.room.human.hands:
            return []
        if not (warming.is_warm("coach") and self.room.human.decisions):
            return [_("feltro review goes over your decisions.")]
        from feltro.coach.review import Decision, worth_another_look

        verdicts = worth_another_look(Decision(*made) for made in self.room.human.decisions)
        return [_("Worth another look:"), *(verdict.summary() for verdict in verdicts)]

    def short_hint(self, wait: bool) -> str:
        view = self.room.view()
        if view.turn != view.you:
            return ""
        if not (wait or warming.is_warm("coach")):
            return coach.short_hint(view, None)
        self._warm_the_coach()
        return coach.short_hint(view, advice(view, self.room.notes))

    def _warm_the_coach(self) -> None:
        if not warming.is_warm("coach"):
            self.announce(_("The coach is getting ready. The very first time takes a while..."))
            warming.warm_up("coach")

    def _obey(self, line: str) -> Page | None:
        command = read_command(line, self.room.view())
        if isinstance(command, Word) and command is not Word.NEXT:
            return self._obey_word(command)
        if self.room.options.level == "hard" and not warming.is_warm("bots"):
            self.announce(_("The bots are getting ready. The very first time takes a while..."))
            warming.warm_up("bots")
        try:
            with self.guard():
                room = self.room
                self._frames = room.next_hand() if isinstance(command, Word) else room.act(command)
        except IllegalAction as refusal:
            advice = " " + _('Type "next" to deal.') if self.room.view().over else ""
            raise Refused(explain(refusal) + advice) from refusal
        return None

    def _page(self, word: Word) -> Page:
        view = self.room.view()
        if word is Word.HINT and view.turn == view.you:
            self._warm_the_coach()
        return read_page(word, view, self.room.notes, self.write_cards)

    def _view_with_news(self) -> dict[str, Any]:
        view = self.room.view()
        hand, told = self._told
        news = view.log[told if hand == view.hand else 0 :]
        self._told = (view.hand, len(view.log))
        report = view.to_json()
        report["seats"][view.you]["name"] = narration.seat_name(view, view.you)
        report["events"] = [event_to_json(event) for event in news]
        report["events"] += [Page("fault", text).to_json() for text in self.take_faults()]
        return report
