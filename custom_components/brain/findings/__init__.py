"""What is wrong in the house, from a row on the list to its ending."""
