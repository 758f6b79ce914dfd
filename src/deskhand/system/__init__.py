"""What Deskhand needs of the machine: folders, cores, progress bars, and YAML and ONNX files."""
