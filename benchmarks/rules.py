"""The rules beside PokerKit, the memory of a replay, and the time to the first prompt.

python -m benchmarks.rules
"""

import tempfile
import warnings
from pathlib import Path
from random import Random

from pokerkit import Automation, HandHistory, NoLimitTexasHoldem

from benchmarks.measure import FELTRO, in_home, run, seconds, verdict
from feltro.holdem import Call, Check, Fold, Raise, Rules
from feltro.holdem.cards import Deck
from feltro.holdem.dealer import Dealer
from feltro.holdem.setup import table_setup

STACKS = (1000,) * 6
FOLD, RAISE = 0.25, 0.8  # both engines fold below one mark, raise above the other, else call
POKERKIT = NoLimitTexasHoldem(tuple(Automation), True, 0, (5, 10), 10)


def feltro_hand(rng):
    dealer, deck = Dealer(table_setup(Rules.CASINO, STACKS, 5)), Deck.shuffled(rng)
    dealer.run(deck)
    while not dealer.over:
        legal, luck = dealer.legal, rng.random()
        if luck < FOLD and legal.call:
            dealer.act(Fold())
        elif luck > RAISE and legal.raise_to:
            least, most = legal.raise_to
            dealer.act(Raise(min(most, least + rng.randrange(50))))
        else:
            dealer.act(Call() if legal.call else Check())
        dealer.run(deck)


def pokerkit_hand(rng):
    state = POKERKIT(STACKS, 6)
    while state.status:
        luck = rng.random()
        if luck < FOLD and state.checking_or_calling_amount:
            state.fold()
        elif luck > RAISE and (least := state.min_completion_betting_or_raising_to_amount):
            most = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(min(most, least + rng.randrange(50)))
        else:
            state.check_or_call()
    return state


def hands_a_second(play, hands):
    rng = Random(1)
    return hands / seconds(lambda: [play(rng) and None for _ in range(hands)])


def write_hands(path, count):
    rng = Random(2)
    hands = [HandHistory.from_game_state(POKERKIT, pokerkit_hand(rng)).dumps() for _ in range(200)]
    path.write_text("".join(f"[{n + 1}]\n{hands[n % 200]}\n\n" for n in range(count)))


def main():
    warnings.simplefilter("ignore")
    ours, theirs = hands_a_second(feltro_hand, 20_000), hands_a_second(pokerkit_hand, 500)
    print(f"Six-player hands a second: Feltro {ours:,.0f}, PokerKit {theirs:,.0f}")
    print(f"  {ours / theirs:.1f} times; target 30: {verdict(ours >= 30 * theirs)}")
    with tempfile.TemporaryDirectory() as folder:
        write_hands(file := Path(folder, "hands.phhs"), 10_000)
        elapsed, peak = run([*FELTRO, "replay", "--json", file])
        print(f"10,000 hands replay in {elapsed:.1f} s and {peak:.0f} MB")
        print(f"  target 100 MB: {verdict(peak < 100)}")
        for game in (["craps"], ["holdem", "--bots", "9", "--rules", "casino"]):
            elapsed = min(run([*FELTRO, *game, "--new"], env=in_home(folder))[0] for _ in range(5))
            print(
                f"{game[0]}: first prompt in {elapsed:.2f} s; target 0.5: {verdict(elapsed < 0.5)}"
            )


if __name__ == "__main__":
    main()
