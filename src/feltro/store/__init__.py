"""The SQLite file: saved games, played hands and rolls, remembered choices."""
