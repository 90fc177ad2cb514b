"""What `help` and `rules` say. A line is a paragraph; a tab parts a command from its meaning."""

from feltro.words.language import _


def differences() -> str:
    return _("classic: no blinds, and a pre-flop fold is free. casino: blinds, as in card rooms.")


def help_text() -> str:
    return _(
        "check\tstay in, when there is nothing to call\n"
        "call\tmatch the bet\n"
        "bet 50\tmake the first bet of the street\n"
        "raise 120\traise to 120 in all on this street\n"
        "raise pot\traise by the pot; also: raise half\n"
        "all-in\tbet every chip you have\n"
        "fold\tgive up this hand\n"
        "hand\tname your hand, and show it on the ladder\n"
        "hint\tyour odds, the price of a call, and a suggestion\n"
        "next\tdeal the next hand; Enter alone does too\n"
        "rules\thow the game is played\n"
        "quit\tleave; the game is saved after every action"
    )


def rules_text(rules: str) -> str:
    common = _(
        "Texas Hold'em: win every chip at the table.\n"
        "You get two cards that only you see. Five more are dealt face up, for everyone: three "
        "(the flop), one (the turn) and one (the river). The best five of your seven cards are "
        'your hand; "hand" shows how hands rank.\n'
        "There is a round of betting before the flop and after each deal. On your turn, check if "
        "there is no bet, call to match one, raise it, or fold. A raise adds at least as much as "
        "the last bet or raise. The button (D) moves each hand, and acts last after the flop.\n"
        "The last player left takes the pot. If several are left after the river, the best hand "
        "takes it, and equal hands split it. If you are all-in, you can win from each opponent "
        "only as much as you put in; the rest goes to side pots."
    )
    return f"{common}\n{rule_set(rules)}".replace("\n", "\n\n")


def rule_set(rules: str) -> str:
    classic = _(
        "Classic rules: there are no blinds, and the smallest bet is 10. If you fold before the "
        "flop, all that you put in comes back."
    )
    casino = _(
        "Casino rules: the two players after the button must bet the blinds, 5 and 10 at first. "
        "Every chip put in stays in the pot."
    )
    return classic if rules == "classic" else casino
