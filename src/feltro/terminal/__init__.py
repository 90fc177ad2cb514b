"""The terminal front end: it draws a view and reads a line."""
