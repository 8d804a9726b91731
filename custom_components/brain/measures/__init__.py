"""What brAIn measures about a house."""
