"""Saves the analyst's runs as files, labelled by the answers that people gave."""
