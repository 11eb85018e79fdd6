"""Making the tables. This alone needs the `solver` extra."""
