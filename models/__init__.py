"""What Konsil can compute. Tables go in and results come out: no files, no printing, no verdicts."""
