"""The file's format. Each migration leads to the next version; a released one never changes."""

APPLICATION_ID = int.from_bytes(b"FLTR")

MIGRATIONS = (
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        slot TEXT NOT NULL,
        started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        state TEXT NOT NULL,
        checksum INTEGER NOT NULL
    );
    CREATE INDEX games_by_slot ON games (slot, id);
    CREATE TABLE hands (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        played TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        record TEXT NOT NULL
    );
    CREATE TABLE rolls (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        played TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        record TEXT NOT NULL
    )
    """,
)

VERSION = len(MIGRATIONS)
