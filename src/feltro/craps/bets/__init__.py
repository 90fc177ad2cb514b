"""The bets of each rule set, by name."""

from feltro.craps.bets.bet import Bet
from feltro.craps.bets.line import PASS
from feltro.craps.bets.one_roll import ANY_CRAPS, FIELD, TWELVE

LAYOUTS: dict[str, dict[str, Bet]] = {
    "classic": {bet.name: bet for bet in (PASS, FIELD, ANY_CRAPS, TWELVE)},
}
