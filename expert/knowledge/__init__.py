"""The knowledge language: reading plans from YAML, checking them, and the meaning of their expressions."""
