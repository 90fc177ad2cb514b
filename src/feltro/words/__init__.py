"""Typed lines to commands; events and refusals to sentences, in either language."""
