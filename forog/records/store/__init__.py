"""The user's files: where they are, writing them safely, and what each holds."""
