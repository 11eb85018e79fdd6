"""What the board is built on: a canvas, dialogs, and a sturdier reading of the terminal.

Nothing here knows of Forog: words, colours and text filters are handed in. It is also the only
place that may use Textual's private names. Start at `app.py`, then `screen.py` and `widget.py`.
"""
