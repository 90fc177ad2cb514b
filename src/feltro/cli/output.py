"""JSON with exact amounts, which the json module would pass through floats."""

import json
import sys
from decimal import Decimal


def exact_json(value: object) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}" if value.is_finite() else '"inf"'
    if isinstance(value, dict):
        return (
            "{"
            + ", ".join(f"{json.dumps(str(k))}: {exact_json(v)}" for k, v in value.items())
            + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(exact_json, value)) + "]"
    return json.dumps(value)


def warn(text: str) -> None:
    """If there is anything to say."""
    if text:
        print(text, file=sys.stderr)
