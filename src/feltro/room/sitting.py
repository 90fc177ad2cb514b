"""One person's stay at a table: a line goes in, a reply comes out. Every front end uses this."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

from feltro.words.commands import Word, read_answer
from feltro.words.language import _
from feltro.words.text import Refused


class Page(NamedTuple):
    """Something to read, which changes nothing in the game."""

    topic: str
    text: str

    def to_json(self) -> dict[str, Any]:
        return {"event": self.topic, "text": self.text}


class Sitting(ABC):
    def __init__(self) -> None:
        self.confirming = False
        self.left = False
        # A front end may wrap each move, and be told before a long wait.
        self.guard: Callable[[], AbstractContextManager[None]] = nullcontext
        self.announce: Callable[[str], None] = lambda text: None

    @property
    def done(self) -> bool:
        return self.left or self.game_over

    def send(self, line: str) -> Page | None:
        """Obey a line, or raise `Refused` and change nothing."""
        if self.confirming:
            self.left = read_answer(line)
            self.confirming = False
            return None
        return self._obey(line)

    def report(self, page: Page | None = None, error: str | None = None) -> dict[str, Any]:
        """The view as JSON, with what has happened since the last report."""
        view = self._view_with_news()
        if page:
            view["events"].append(page.to_json())
        if self.done:
            text = "\n".join(self.farewell())
            view["events"].append(Page("over", text).to_json())
            view["waiting"] = "over"
        elif self.confirming:
            view["waiting"] = "confirm"
        return view | {"error": error}

    def second_look(self) -> list[str]:
        """The decisions of this sitting that are most worth going over."""
        return []

    def _obey_word(self, word: Word) -> Page | None:
        if word is Word.QUIT:
            self.confirming = True
            return None
        if word in (Word.YES, Word.NO):
            raise Refused(_("There is no question to answer now."))
        return self._page(word)

    @property
    @abstractmethod
    def game_over(self) -> bool: ...

    @abstractmethod
    def farewell(self) -> list[str]:
        """How the sitting went."""

    @abstractmethod
    def short_hint(self, wait: bool) -> str:
        """A line on the present decision, if there is one. Unless told to, it never waits."""

    @abstractmethod
    def _obey(self, line: str) -> Page | None: ...

    @abstractmethod
    def _page(self, word: Word) -> Page: ...

    @abstractmethod
    def _view_with_news(self) -> dict[str, Any]: ...
