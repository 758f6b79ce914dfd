"""Examples for the fast tracker: made-up conversations with any assistant, and written-down ones."""
