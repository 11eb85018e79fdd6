"""Writing to the disk in the background."""
