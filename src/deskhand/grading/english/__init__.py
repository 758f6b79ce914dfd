"""The packaged grader of English, which judges each reply by the turns around it."""
