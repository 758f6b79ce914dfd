"""The diary, for staff on the desk and for other systems."""
