"""Every text of the page itself. The scripts look them up by these keys."""

from typing import Any

from feltro.holdem.cards import ALL_CARDS
from feltro.words.craps import lessons as craps
from feltro.words.holdem import lessons as holdem
from feltro.words.holdem.hands import card_names, ladder
from feltro.words.language import N_, _, sentence

TEXTS = {
    "motto": N_("Cards and dice, for play money."),
    "holdemPitch": N_("Poker against bots that never see your cards."),
    "crapsPitch": N_("Two dice, and the true worth of every bet."),
    "play": N_("Play"),
    "goOn": N_("Go on with your game"),
    "newGame": N_("New game"),
    "giveUp": N_("Give up your saved game and start a new one?"),
    "ruleSet": N_("Rule set"),
    "classic": N_("classic"),
    "casino": N_("casino"),
    "opponents": N_("Opponents"),
    "level": N_("Level"),
    "easy": N_("easy"),
    "medium": N_("medium"),
    "hard": N_("hard"),
    "chips": N_("Chips"),
    "withFriends": N_("With friends"),
    "needsLan": N_("To play with friends, start the room with --lan."),
    "openTables": N_("Open tables"),
    "sit": N_("Sit down"),
    "closeTable": N_("Close the table"),
    "askClose": N_("Close this table for everyone?"),
    "yourName": N_("Your name"),
    "needsKey": N_("Open the link that Feltro printed, or the one that your host shared."),
    "reconnecting": N_("The connection dropped. Nothing is lost; trying again..."),
    "lobby": N_("Lobby"),
    "rules": N_("Rules"),
    "settings": N_("Settings"),
    "language": N_("Language"),
    "pace": N_("Pace"),
    "slow": N_("slow"),
    "normal": N_("normal"),
    "fast": N_("fast"),
    "off": N_("off"),
    "sound": N_("Quiet sounds"),
    "fourColours": N_("Four-colour cards"),
    "alwaysCoach": N_("A hint on every turn"),
    "shortcuts": N_("Letter keys, as shown on the buttons"),
    "close": N_("Close"),
    "cancel": N_("Cancel"),
    "leave": N_("Leave"),
    "askLeave": N_("Leave the table? The game is saved."),
    "askLeaveFriends": N_("Leave the table, and give up your seat?"),
    "gameOver": N_("The game is over."),
    "table": N_("The table"),
    "board": N_("Shared cards"),
    "faceDown": N_("a card face down"),
    "button": N_("on the button"),
    "pot": N_("Pot {amount}"),
    "yourTurn": N_("Your turn"),
    "fold": N_("fold"),
    "check": N_("check"),
    "call": N_("call {cost}"),
    "bet": N_("bet {span}"),
    "raise": N_("raise to {span}"),
    "amount": N_("Amount"),
    "least": N_("Min"),
    "potSize": N_("Pot"),
    "askAllIn": N_("Go all-in, with all your {amount}?"),
    "next": N_("next hand"),
    "skip": N_("Skip ahead"),
    "hint": N_("Hint"),
    "coach": N_("Coach"),
    "thinking": N_("The coach is thinking..."),
    "ladder": N_("The ladder of hands"),
    "yours": N_("your hand"),
    "log": N_("What happened"),
    "preFlop": N_("pre-flop"),
    "friends": N_("Friends"),
    "invite": N_("Invite friends"),
    "inviteHow": N_("Anyone on your network who has this link can sit down."),
    "sitOut": N_("Sit out"),
    "sitIn": N_("Sit back in"),
    "rebuy": N_("Buy back in"),
    "away": N_("sitting out"),
    "ready": N_("ready"),
    "offline": N_("disconnected"),
    "shooter": N_("shooter"),
    "seconds": N_("{n} s left"),
    "dealtInSoon": N_("You will be dealt into the next hand."),
    "inHand": N_("{chips} in hand"),
    "roll": N_("Roll"),
    "undo": N_("Undo"),
    "repeat": N_("Repeat"),
    "chipToBet": N_("The chip to bet"),
    "pointAt": N_(
        "Choose a chip, then a bet. Point at a bet, or hold it, to see what it is worth."
    ),
    "worth": N_("Pays {pays}. Wins {chance} of the time. House edge {edge}."),
    "yourBets": N_("Your bets"),
    "noBets": N_("Nothing on the table yet."),
    "take": N_("Take down"),
    "turnOn": N_("Turn on"),
    "turnOff": N_("Turn off"),
    "keep": N_("Leave up"),
    "history": N_("Rolls and chips"),
    "bankroll": N_("Your chips, from {first} to {last}"),
    "hardways": N_("hardways"),
    "oneRoll": N_("one roll"),
    "longShots": N_("long shots"),
    "hops": N_("Hop bets"),
}


def for_page() -> dict[str, Any]:
    lessons = {
        f"{game} {rules}": module.rules_text(rules)
        for game, module in (("holdem", holdem), ("craps", craps))
        for rules in ("classic", "casino")
    }
    return {
        "texts": {key: _(text) for key, text in TEXTS.items()}
        | {"holdemSets": holdem.differences(), "crapsSets": craps.differences()}
        | {str(card): card_names([card]) for card in ALL_CARDS}
        | lessons,
        "ladder": [[category.value, sentence(name), what] for category, name, what in ladder()],
    }
