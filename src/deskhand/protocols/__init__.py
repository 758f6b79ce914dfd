"""What other programs' messages mean, for both the channels and the readers of exports."""
