"""What every part uses: messages, errors, the codec, the stores' files, the clock, redaction."""
