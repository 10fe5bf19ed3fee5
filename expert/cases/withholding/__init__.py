"""Tells what in a case may quote a single sample. What cannot be shown to be free of samples counts as a quote."""
