"""Fine-tuning. This is the only package that imports torch."""
