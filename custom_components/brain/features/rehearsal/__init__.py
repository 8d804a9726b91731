"""Plants known defects, and scores the checks and the analyst on them."""
