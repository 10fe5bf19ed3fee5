"""How Konsil reasons."""
