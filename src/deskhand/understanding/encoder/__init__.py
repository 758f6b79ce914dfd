"""The reader: a small encoder that marks a message's phrases and moves, for any definition."""
