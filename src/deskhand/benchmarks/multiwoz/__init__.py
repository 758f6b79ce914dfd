"""MultiWOZ and its two versions with chitchat: readers, the scorer, and runs of an assistant over them."""
