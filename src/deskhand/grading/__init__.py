"""Grades helpdesk conversations: reads them, scores them and reports on them."""
