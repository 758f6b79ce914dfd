"""Trains a grader."""
