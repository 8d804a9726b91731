"""Every use of a private part of Core, and every difference between Cores."""
