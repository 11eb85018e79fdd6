"""Make the README's picture from the real program: python -m tests.tools.screenshot

It needs Pillow and the DejaVu Sans Mono font.
"""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.games import keys_of, short_win
from tests.terminal import FOROG, Terminal

WIDTH, HEIGHT = 10, 20  # Of a cell, in pixels.
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16) for weight in ("", "-Bold")]
XTERM = {
    "black": "000000",
    "red": "cd0000",
    "green": "00cd00",
    "brown": "cdcd00",
    "magenta": "cd00cd",
    "cyan": "00cdcd",
    "blue": "0000ee",
    "white": "e5e5e5",
    "brightblack": "7f7f7f",
    "brightred": "ff0000",
    "brightgreen": "00ff00",
    "brightblue": "5c5cff",
    "brightbrown": "ffff00",
    "bfightmagenta": "ff00ff",  # So spelt by pyte, for a background.
    "brightmagenta": "ff00ff",
    "brightcyan": "00ffff",
    "brightwhite": "ffffff",
}


def picture(screen, ink="e5e5e5", paper="000000"):
    """A pyte screen as a terminal would draw it, with blocks that fill their cells exactly."""
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    draw = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in reversed(range(screen.columns)):
            cell = screen.buffer[row][column]
            front = "#" + (XTERM | {"default": ink}).get(cell.fg, cell.fg)
            back = "#" + (XTERM | {"default": paper}).get(cell.bg, cell.bg)
            front, back = (back, front) if cell.reverse else (front, back)
            x, y = column * WIDTH, row * HEIGHT
            right, bottom = x + WIDTH - 1, y + HEIGHT - 1
            draw.rectangle((x, y, right, bottom), back)
            if eighths := "▁▂▃▄▅▆▇█".find(cell.data or " ") + 1:
                draw.rectangle((x, y + round(HEIGHT * (8 - eighths) / 8), right, bottom), front)
            elif eighths := "▏▎▍▌▋▊▉".find(cell.data or " ") + 1:
                draw.rectangle((x, y, x + round(WIDTH * eighths / 8) - 1, bottom), front)
            elif cell.data == "▐":
                draw.rectangle((x + WIDTH // 2, y, right, bottom), front)
            else:
                draw.text((x, y), cell.data, front, FONTS[cell.bold])
            if cell.underscore:
                draw.line((x, bottom - 2, right, bottom - 2), front)
    return image


def main():
    game = short_win()
    ply = next(
        n for n, p in enumerate(game.positions) if len(p.centre) > 4 and game.moves[n].scored
    )
    keys = "".join(keys_of(move) + "\r" for move in game.moves[:ply]) + keys_of(game.moves[ply])[:4]
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal(
            [*FOROG, "--names", "Léa", "Sam", "--match", "3", "--clock", "5+3"],
            size=(140, 40),
            HOME=home,
            XDG_DATA_HOME=home,
            XDG_CONFIG_HOME=home,
        ) as terminal,
    ):
        terminal.wait_for("Quit")
        terminal.type(keys)
        terminal.settle()
        picture(terminal.screen).save(Path(__file__).parents[2] / "docs" / "board.png")


if __name__ == "__main__":
    main()
