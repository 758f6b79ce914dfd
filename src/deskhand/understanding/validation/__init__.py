"""Checks a proposal against the definition, and gives the commands that stand. It may refuse, or ask."""
