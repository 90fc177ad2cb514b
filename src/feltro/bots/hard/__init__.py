"""The `hard` bot. docs/bots.md says how its parts fit together."""
