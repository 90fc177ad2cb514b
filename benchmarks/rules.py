"""The rules beside PokerKit, the memory of a replay, and the time to the first prompt.

python -m benchmarks.rules
"""

import tempfile
import warnings
from pathlib import Path
from random import Random

from pokerkit import Automation, HandHistory, NoLimitTexasHoldem

from benchmarks.measure import FELTRO, in_home, run, seconds
from feltro.holdem import Call, Check, Fold, Game, Raise

NAMES, STACKS = list("ABCDEF"), (1000,) * 6
POKERKIT = NoLimitTexasHoldem(tuple(Automation), True, 0, (5, 10), 10)


# Both engines fold to a bet below the first mark, raise above the second, and else check or call.
# The last figure caps what a raise adds to the minimum.
UNIFORM = (1 / 3, 2 / 3, 1000)
LONG = (0.25, 0.8, 50)


def feltro_hand(rng, fold, raise_, cap):
    """Through the documented API, as PokerKit's is."""
    game = Game(NAMES, rules="casino", chips=STACKS[0], seed=rng.getrandbits(32))
    while game.turn is not None:
        legal, luck = game.view(game.turn).legal, rng.random()
        if luck < fold and legal.call:
            game.act(Fold())
        elif luck > raise_ and legal.raise_to:
            least, most = legal.raise_to
            game.act(Raise(least + int(rng.random() * min(cap, most - least))))
        else:
            game.act(Call() if legal.call else Check())


def pokerkit_hand(rng, fold, raise_, cap):
    state = POKERKIT(STACKS, 6)
    while state.status:
        luck = rng.random()
        if luck < fold and state.checking_or_calling_amount:
            state.fold()
        elif luck > raise_ and (least := state.min_completion_betting_or_raising_to_amount):
            most = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(least + int(rng.random() * min(cap, most - least)))
        else:
            state.check_or_call()
    return state


def hands_a_second(play, policy, hands):
    rng = Random(1)
    return hands / seconds(lambda: [play(rng, *policy) and None for _ in range(hands)])


def write_hands(path, count):
    rng = Random(2)
    hands = [
        HandHistory.from_game_state(POKERKIT, pokerkit_hand(rng, *LONG)).dumps() for _ in range(200)
    ]
    path.write_text("".join(f"[{n + 1}]\n{hands[n % 200]}\n\n" for n in range(count)))


def main():
    warnings.simplefilter("ignore")
    for name, policy in (("uniform play", UNIFORM), ("long hands", LONG)):
        ours = hands_a_second(feltro_hand, policy, 4_000)
        theirs = hands_a_second(pokerkit_hand, policy, 400)
        print(f"Six-player hands a second, {name}: Feltro {ours:,.0f}, PokerKit {theirs:,.0f}")
        print(f"  {ours / theirs:.1f} times")
    with tempfile.TemporaryDirectory() as folder:
        write_hands(file := Path(folder, "hands.phhs"), 10_000)
        elapsed, peak = run([*FELTRO, "replay", "--json", file])
        print(f"10,000 hands replay in {elapsed:.1f} s and {peak:.0f} MB")
        for game in (["craps"], ["holdem", "--bots", "9", "--rules", "casino"]):
            elapsed = min(run([*FELTRO, *game, "--new"], env=in_home(folder))[0] for _ in range(5))
            print(f"{game[0]}: first prompt in {elapsed:.2f} s")


if __name__ == "__main__":
    main()
