"""The diary, prices, customers and actions. Nothing here knows of dialogue."""
