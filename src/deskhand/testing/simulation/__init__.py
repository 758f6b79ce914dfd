"""Simulated customers, who try to book a row of an assistant's own tables."""
