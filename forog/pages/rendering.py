"""Filling in a template, to make a file."""

from forog.pages import diagram
from forog.pages.environment import TEMPLATES
from forog.text import language, page_labels


def render(template: str, **facts: object) -> str:
    """Fill in a template, as one file of ASCII that ends with a line break.

    Besides the facts, it can use `diagram`, `empty_board` and the `page_labels`. Other characters
    become references, which a style or a script would not read: keep those two in ASCII.
    """
    text = TEMPLATES.get_template(template).render(
        language=language.current(),
        page_labels=page_labels,
        diagram=diagram.diagram,
        empty_board=diagram.empty_board,
        shapes=diagram.shapes,
        **facts,
    )
    return text.encode("ascii", "xmlcharrefreplace").decode("ascii") + "\n"


def svg_file(picture: str) -> str:
    """Make a self-contained .svg file of what `diagram` or `empty_board` gives."""
    return render("file.svg", picture=picture)
