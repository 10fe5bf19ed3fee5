"""What a plan shows: content worked out once, and the ways to draw it."""
