"""Trains a format 1 tracker, for a language in which no labelled messages come with Deskhand."""
