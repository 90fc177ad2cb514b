"""The choices that a game is started with."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from feltro.words.language import _
from feltro.words.text import Refused

MAX_CHIPS = 10**9
MAX_BOTS = 9
RULES = ("classic", "casino")


@dataclass(frozen=True)
class Options:
    """Each field is named after its flag."""

    rules: str = "classic"
    chips: int = 1000
    seed: int | None = None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def conflicts(self, asked: Mapping[str, object]) -> list[str]:
        """The flags that ask for another game than this one."""
        differing = [name for name, value in asked.items() if getattr(self, name) != value]
        return ["--" + name.replace("_", "-") for name in differing]


@dataclass(frozen=True)
class HoldemOptions(Options):
    bots: int = 3
    level: str = "medium"
    blinds_up: int = 0
    ante: int = 0
    seat: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if len(self.seat) > MAX_BOTS:
            raise Refused(_("The table takes 1 to {most} bots.", most=MAX_BOTS))
        if self.rules == "classic" and (self.ante or self.blinds_up):
            raise Refused(
                _(
                    "Classic rules have no blinds or antes: "
                    "--blinds-up and --ante need --rules casino."
                )
            )


@dataclass(frozen=True)
class CrapsOptions(Options):
    table_min: int = 1
    table_max: int | None = None
    odds: int | None = None

    def __post_init__(self) -> None:
        if self.rules == "classic" and (self.table_min, self.table_max, self.odds) != (
            1,
            None,
            None,
        ):
            raise Refused(_("--table-min, --table-max and --odds need --rules casino."))
        if self.table_min > min(self.chips, self.table_max or self.chips):
            raise Refused(_("--table-min cannot be more than --table-max, or than your chips."))
