"""What Deskhand knows of each language: how quantities are said, cue words, and reply templates."""
