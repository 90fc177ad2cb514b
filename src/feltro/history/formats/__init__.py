"""The files that hands come in. Each site's module writes a transcript, for the one checker."""
