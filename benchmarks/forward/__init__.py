"""Lives a home's log, takes every routine on offer, and counts the presses that they save."""
