"""The reader and the writer of release 1.0, as they were released. Never change them."""
