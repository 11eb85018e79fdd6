"""The `.forog` format: from text to a `Record`, and back."""
