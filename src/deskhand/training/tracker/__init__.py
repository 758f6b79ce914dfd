"""Trains a tracker."""
