"""Other programs' protocols, each over the same queue."""
