"""Ways to try an assistant: written conversations and simulated customers."""
