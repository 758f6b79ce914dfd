"""Trackers that ask a language model."""
