"""The least that a Textual app can be: the peer for the board's benchmark."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    def compose(self):
        yield Static("Quit")

    def on_key(self, event):
        self.query_one(Static).update(f"pressed {event.key}")


if __name__ == "__main__":
    Bare().run()
