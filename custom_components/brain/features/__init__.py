"""A folder for each thing that a user sees. Features never import each other."""
