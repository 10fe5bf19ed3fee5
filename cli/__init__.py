"""How people reach Konsil: the commands and the terminal dialogue."""
