"""Text files as people save them: any usual encoding, any line ending."""

import codecs
import io
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from feltro.words.language import _
from feltro.words.text import Refused, printable

MAX_FILE = 1024 * 1024 * 1024
MAX_FILE_LINE = 100_000


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("feltro-1252", _as_windows_1252)


def read_lines(path: Path, limit: int = MAX_FILE) -> Iterator[str]:
    """The lines of a file, one at a time, each ending in a plain newline or in nothing."""
    too_large = _("The file is too large: the limit is {limit} MB.", limit=limit >> 20)
    try:
        with path.open("rb") as raw:
            if path.stat().st_size > limit:
                raise Refused(too_large)
            encoding = _encoding(raw.peek(4)[:4])
            errors = "feltro-1252" if encoding == "utf-8" else "replace"
            text = io.TextIOWrapper(raw, encoding, errors)
            while line := text.readline(MAX_FILE_LINE + 1):
                limit -= len(line)
                if "\0" in line:
                    raise Refused(_("This is not a text file."))
                if len(line) > MAX_FILE_LINE:
                    raise Refused(
                        _(
                            "A line is too long: the limit is {limit} characters.",
                            limit=MAX_FILE_LINE,
                        )
                    )
                if limit < 0:
                    raise Refused(too_large)
                # Joined files keep their byte-order marks, and a web page's text its hard spaces.
                yield line.lstrip("\ufeff").replace("\u00a0", " ")
    except OSError as error:
        raise Refused(why_unusable(error)) from error


def write_file(path: Path, parts: Iterable[str]) -> None:
    """All or nothing: a failure leaves what was there."""
    special = path.exists() and not path.is_file()  # such as /dev/stdout
    draft = path if special else path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.writelines(parts)
        if not special:
            draft.replace(path)
    except OSError as error:
        raise Refused(f"{printable(str(path))}: {why_unusable(error)}") from error
    finally:
        with suppress(OSError):
            if not special:
                draft.unlink(missing_ok=True)


def why_unusable(error: OSError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return _("There is no such file or folder.")
    if isinstance(error, IsADirectoryError):
        return _("This is a folder, not a file.")
    if isinstance(error, PermissionError):
        return _("You do not have permission to use this file.")
    return _("The file cannot be used: {reason}.", reason=error.strerror)


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    zeros = [byte == 0 for byte in start]
    if zeros == [False, True] * 2:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False] * 2 else "utf-8"
