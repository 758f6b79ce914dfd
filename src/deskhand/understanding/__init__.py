"""From a message to a `Reading`. A tracker claims what the message says; code checks each claim against the text."""
