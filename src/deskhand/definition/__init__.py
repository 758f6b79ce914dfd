"""An assistant's folder: `assistant.yaml`, and the tables that it names."""
