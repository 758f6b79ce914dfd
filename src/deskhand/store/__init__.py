"""Conversations and bookings in an SQL database."""
