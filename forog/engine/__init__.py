"""The rules of Forog: pure and immutable, with no I/O, no clock and no sentence for players."""
