"""Reading whole phrases for days, times and amounts: what is the same in every language."""
