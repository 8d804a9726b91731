"""brAIn's files under `.storage`: how they are read, migrated and written."""
