"""A game of Hold'em with its bots and its save."""

import secrets
from typing import Self

from feltro.bots.notes import Notes
from feltro.bots.roster import table_bot
from feltro.bots.styles import NAMES
from feltro.holdem import Action, Game, View
from feltro.holdem.errors import GameIsOver
from feltro.holdem.record import Record
from feltro.room.options import HoldemOptions
from feltro.room.players import HumanPlayer
from feltro.store.saves import Document, Save


class HoldemRoom:
    """Each move returns the player's view after every step that follows, and is then saved."""

    def __init__(self, options: HoldemOptions, save: Save, bot_seed: int) -> None:
        self.options = options
        self.save = save
        self.human = HumanPlayer(seat=0)
        self.game = Game(
            ["You", *NAMES[: options.bots]],
            rules=options.rules,
            chips=options.chips,
            ante=options.ante,
            blinds_up=options.blinds_up,
            seed=options.seed,
        )
        self.bots = {n + 1: table_bot(options.level, n, bot_seed) for n in range(options.bots)}
        self.notes = Notes()  # the coach's. They hold only public facts, so each bot has the same
        self._bot_seed = bot_seed
        self.opening: list[View] = []

    @classmethod
    def start(cls, options: HoldemOptions, save: Save) -> Self:
        room = cls(options, save, secrets.randbits(64) if options.seed is None else options.seed)
        save.start_over()
        room.opening = room._play_on()
        return room

    @classmethod
    def resume(cls, state: Document, save: Save) -> Self:
        room = cls(HoldemOptions(**state["options"]), save, state["bot_seed"])
        room.game.resume(state["number"], Record.from_json(state["hand"]))
        room.notes = Notes(state["notes"])
        for bot in room.bots.values():
            bot.notes = Notes(state["notes"])
        room.opening = [room.view()]
        return room

    @property
    def over(self) -> bool:
        broke = self.game.dealer.over and not self.game.stacks[self.human.seat]
        return broke or self.game.over

    def view(self) -> View:
        return self.game.view(self.human.seat)

    def act(self, action: Action) -> list[View]:
        self.game.dealer.act(action, self.human.seat)
        return self._play_on()

    def next_hand(self) -> list[View]:
        if self.over:
            raise GameIsOver
        self.game.move_button()
        self.game.dealer.step(self.game.deck)
        return self._play_on()

    def _play_on(self) -> list[View]:
        game, frames = self.game, [self.view()]
        while game.turn != self.human.seat and not game.dealer.over:
            if game.turn is None:
                game.dealer.step(game.deck)
            else:
                game.dealer.act(self.bots[game.turn].act(game.view(game.turn)))
            frames.append(self.view())
        self._store()
        return frames

    def _store(self) -> None:
        game, finished = self.game, []
        hand = game.record.to_json()
        if game.dealer.over:
            self.human.observe(self.view())
            self.notes.add(self.view())
            for seat, bot in self.bots.items():
                bot.observe(game.view(seat))
            finished = [
                {"number": game.number, "you": self.human.seat, "names": game.names, **hand}
            ]
        state = {
            "options": self.options.to_json(),
            "over": self.over,
            "number": game.number,
            "hand": hand,
            "bot_seed": self._bot_seed,
            "notes": self.notes.counts,
        }
        self.save.write(state, hands=finished)
