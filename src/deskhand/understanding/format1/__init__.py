"""The fast tracker: code proposes values, and a small encoder that reads the definition chooses among them."""
