"""Hold'em at the terminal."""

from collections import deque

from rich.text import Text

from feltro.coach.warming import warm_up_in_background
from feltro.holdem import View
from feltro.holdem.events import Dealt, Shown, Won
from feltro.room.holdem_sitting import HoldemSitting
from feltro.terminal.holdem_table import draw_table
from feltro.terminal.scene import Offer, Scene, Terminal
from feltro.words.commands import Word, shown, tidy
from feltro.words.holdem import narration
from feltro.words.holdem.commands import Verb, vocabulary
from feltro.words.holdem.hands import card_faces, card_names
from feltro.words.holdem.seats import pot_sizes, state, title
from feltro.words.language import _, chips, number

# The English key, then the Portuguese. Only those of the language on show are taken.
_KEYS = {
    Verb.CHECK: ("k", "m"),
    Verb.CALL: ("c", "p"),
    Verb.RAISE: ("r", "a"),
    Verb.FOLD: ("f", "d"),
}


class HoldemScene(Scene):
    sitting: HoldemSitting

    def __init__(self, sitting: HoldemSitting, terminal: Terminal) -> None:
        super().__init__(sitting, terminal)
        self.write = sitting.write_cards = card_names if self.screen.plain else card_faces
        self.view = sitting.room.view()
        self._frames: deque[View] = deque()
        self._hand = self._told = 0

    def catch_up(self) -> None:
        self._frames += self.sitting.take_frames()
        while self._frames:
            self.view = self._frames.popleft()
            length = self._tell_news()
            if self._frames:
                # With the player out of the hand, the rest of it goes by faster.
                self.beat(length if self.view.me.in_hand else length / 2)
            elif not self.screen.redraws:
                self._print_table()
        for fault in self.sitting.take_faults():
            self.tell(fault, "red")
            self.fresh += 1

    def picture(self) -> list[Text]:
        return draw_table(self.view, self._labels)

    def reminder(self) -> str:
        view = self.view
        parts = [_("Your cards: {cards}", cards=self.write(view.cards))]
        if view.board:
            parts.append(_("Board: {cards}", cards=self.write(view.board)))
        if not view.over:
            parts.append(_("Pot {amount}", amount=view.pot))
        return self.screen.dot.join(parts)

    def offers(self) -> list[Offer]:
        legal, offers = self.view.legal, []
        if self.view.over:
            offers.append(Offer("Enter", _("next hand")))
        if legal.check:
            offers.append(Offer(shown(_KEYS[Verb.CHECK]), shown(Verb.CHECK.value)))
        if legal.call:
            call = f"{shown(Verb.CALL.value)} {number(legal.call)}"
            all_in = " (all-in)" if legal.call == self.view.me.chips else ""
            offers.append(Offer(shown(_KEYS[Verb.CALL]), call + all_in))
        if legal.raise_to:
            span = "-".join(map(number, sorted(set(legal.raise_to))))
            text = _("raise to {span}", span=span) if self.view.bet else _("bet {span}", span=span)
            offers += [Offer(shown(_KEYS[Verb.RAISE]), text)]
        if legal.fold:
            offers.append(Offer(shown(_KEYS[Verb.FOLD]), shown(Verb.FOLD.value)))
        if legal.raise_to:
            offers.append(Offer("", "all-in"))
        words = (Word.HAND, *[Word.HINT] * legal.fold, Word.HELP, Word.QUIT)
        return [*offers, Offer("", self.screen.dot.join(map(shown, words)))]

    def expand(self, line: str) -> str:
        key, _space, rest = tidy(line).partition(" ")
        verbs = [verb for verb, keys in _KEYS.items() if shown(keys) == key]
        return f"{shown(verbs[0].value)} {rest}" if verbs else line

    def amount_question(self, line: str, least: int, most: int) -> str:
        return _(
            "To how much? {least}-{most}, half or pot. Enter alone goes back.",
            least=least,
            most=most,
        )

    def prepare(self) -> None:
        room = self.sitting.room
        # After a hand, the coach gets ready for the look back that ends the sitting.
        if self.screen.interactive and (
            self.coach or room.human.hands or room.options.level == "hard"
        ):
            warm_up_in_background("coach" if self.coach or room.human.hands else "bots")

    def completions(self) -> list[str]:
        return vocabulary()

    @property
    def _labels(self) -> dict[int, str]:
        return {seat: bot.label for seat, bot in self.sitting.room.bots.items()}

    def _tell_news(self) -> float:
        """Returns how many beats the news deserves."""
        view = self.view
        if view.hand != self._hand:
            self._hand, self._told, self.log, self.fresh = view.hand, 0, [], 0
            if not self.screen.redraws:
                self.screen.say("\n" + title(view).replace(" · ", self.screen.dot))
        news, self._told = view.log[self._told :], len(view.log)
        for event in news:
            style = "bold green" if isinstance(event, Won) else "bold" * isinstance(event, Dealt)
            self.tell(narration.narrate(event, view, self.write), style)
        if view.over:
            ending = narration.outcome(view, self.write)
            for line in ending:
                self.tell(line, "bold")
            self.fresh = len(ending) + sum(isinstance(event, Won) for event in view.log)
        return 2 if any(isinstance(event, Dealt | Shown) for event in news) else 1

    def _print_table(self) -> None:
        view = self.view
        if self.screen.draws:
            self.screen.write([Text(), *self.picture()])
            return
        for place, seat in enumerate(view.seats):
            if seat.start and (seat.in_hand or view.over):
                label = _(self._labels[place]) if self._labels.get(place) else ""
                button = _("on the button") if place == view.button else ""
                facts = filter(None, [label, chips(seat.chips), button, state(view, place)])
                self.screen.say(f"{narration.seat_name(view, place)}: {', '.join(facts)}.")
        if not view.over and (hand := view.holding):
            self.screen.say(self.reminder() + ".")
            if len(sizes := pot_sizes(view)) > 1:
                self.screen.say(
                    _("Main and side pots: {sizes}.", sizes="; ".join(map(number, sizes)))
                )
            self.screen.say(narration.holding(hand, self.write) + ".")
