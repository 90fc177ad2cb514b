"""The browser front end: it serves a view and takes a command."""
