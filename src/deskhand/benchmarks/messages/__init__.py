"""Single messages that people wrote, played to ordinary assistants through the public API alone."""
