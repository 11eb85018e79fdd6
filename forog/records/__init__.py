"""Games as they are kept: the record and its file format."""
