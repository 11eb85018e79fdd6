"""The full-screen board, built on Textual. It holds no rule: it asks the engine and draws."""
