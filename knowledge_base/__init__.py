"""What Konsil knows: plans in YAML, and example data."""
