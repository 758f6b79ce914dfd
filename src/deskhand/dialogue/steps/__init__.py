"""What moves a task on, once the commands are handled."""
