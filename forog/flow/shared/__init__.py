"""What several modes need. These are functions and rows for them to use, not a parent class."""
