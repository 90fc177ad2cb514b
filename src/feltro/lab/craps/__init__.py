"""Craps betting systems: reading them, playing them, and solving them."""

from pathlib import Path

SHIPPED = {path.stem: path for path in sorted(Path(__file__).with_name("systems").glob("*.toml"))}
