"""Works a recorded case through again: to check it, to revise it, or to see what it hangs on."""
