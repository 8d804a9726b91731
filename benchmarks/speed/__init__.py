"""What brAIn costs on a big house, against Core's own readers."""
