"""What brAIn remembers between restarts."""
