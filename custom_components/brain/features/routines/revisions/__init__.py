"""Offers a change to an accepted routine that keeps being undone, or whose time has drifted."""
