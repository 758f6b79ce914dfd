"""The networks of the packaged English grader, and their training."""
