"""The record of a consultation: its log, its folder, and what can be read back from them."""
