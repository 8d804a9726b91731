"""Four scenes for a room, and the schedule that moves through them."""
