"""Routines: learns what people keep switching by hand, and offers to do it for them."""
