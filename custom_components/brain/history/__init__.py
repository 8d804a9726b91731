"""The house's past: the recorder, the cause of each change, and the ledger."""
