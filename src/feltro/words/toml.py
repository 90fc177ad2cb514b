"""TOML, with exact numbers and with errors that a person can act on."""

import re
from decimal import Decimal
from typing import Any

import tomli

from feltro.words.language import _
from feltro.words.text import Refused


def read_toml(text: str, first_line: int = 1) -> dict[str, Any]:
    """`first_line` is where the text starts in its file."""
    try:
        return tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        line = first_line + error.lineno - 1
        if re.match("Cannot (overwrite|declare)", error.msg):
            raise Refused(_("Line {line} gives a key for the second time.", line=line)) from None
        if error.pos >= len(text.rstrip()):
            raise Refused(_("The text is cut short at line {line}.", line=line)) from None
        raise Refused(
            _(
                "Line {line} is not valid TOML, at column {column}. Check its quotes, brackets "
                "and commas; numbers take a decimal point and no other marks.",
                line=line,
                column=error.colno,
            )
        ) from None
    except (RecursionError, ValueError, ArithmeticError):
        raise Refused(_("A list is nested too deeply, or a number is too long.")) from None
