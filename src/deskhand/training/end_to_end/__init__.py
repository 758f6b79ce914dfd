"""Trains the chitchat paper's end-to-end model."""
