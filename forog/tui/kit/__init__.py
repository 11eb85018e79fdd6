"""What any Textual app might use. It knows nothing of the play."""
