"""One hand of a match."""

from collections.abc import Sequence
from random import Random

from feltro.bots.bot import Bot
from feltro.holdem import Rules, View
from feltro.holdem.cards import Deck
from feltro.holdem.dealer import Dealer
from feltro.holdem.setup import MIN_BET, table_setup
from feltro.lab.arena.luck import expected_stacks

BIG_BLIND = MIN_BET  # classic rules have no blinds, and count in their smallest bet
STACK = 100 * BIG_BLIND


def play_hand(bots: Sequence[Bot], rules: Rules, seed: int, deal: int) -> list[float]:
    """What each seat wins, in big blinds. The cards and the button depend on the deal alone."""
    seats = len(bots)
    names = [f"Seat {seat + 1}" for seat in range(seats)]
    rng = Random(f"arena deck {seed} {deal}")
    deck = Deck.shuffled(rng)
    dealer = Dealer(table_setup(rules, (STACK,) * seats, deal % seats))
    expected = None
    while not dealer.over:
        if (turn := dealer.turn) is not None:
            dealer.act(bots[turn].act(View.of(dealer, turn, names, deal + 1)))
            continue
        if expected is None and dealer.stage == "board" and dealer.at_showdown:
            expected = expected_stacks(dealer.table, rng)
        dealer.step(deck)
    for seat, bot in enumerate(bots):
        bot.observe(View.of(dealer, seat, names, deal + 1))
    return [(stack - STACK) / BIG_BLIND for stack in expected or dealer.stacks]
