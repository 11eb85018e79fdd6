"""Reading a command line, more leniently than argparse would by itself.

The command may come after its options, or be left out, which means `play`.
"""

import sys
from argparse import Namespace

from forog.cli import parsers, stray_words
from forog.cli.parsers import Parser
from forog.records.store.folder import SUFFIX
from forog.text import language, usage

_DEFAULT_COMMAND = "play"


def parse(words: list[str]) -> Namespace:
    """Return the options that the words give, with their `Subcommand` as `options.command`.

    It exits after `--help`, `--version` or a wrong call.
    """
    words = _obey_language(words)
    with parsers.translated():
        main_parser, command_parsers = parsers.all_parsers()
        if words and words[0] in command_parsers:
            name, *words = words
            options = _parse_arguments(command_parsers[name], words)
        else:
            if words and not _can_begin_play(words[0]):
                main_parser.parse_args(words)  # It exits, with the help or a complaint.
            name = _DEFAULT_COMMAND
            options = _parse_arguments(command_parsers[name], words)
            file_name = str(options.file)
            if file_name in command_parsers and file_name in words:
                # That is no file, but a command after its options: `forog --plain study`.
                words.remove(file_name)
                return parse([file_name, *words])
        if name == _DEFAULT_COMMAND:
            stray_words.refuse_as_file(command_parsers[name], words, options.file)
        return options


def _obey_language(words: list[str]) -> list[str]:
    """Switch to the language of `--lang`, and return the other words.

    This is done first, so that the help and the complaints are in that language too.
    """
    with parsers.translated():
        options, other_words = parsers.language_parser().parse_known_args(words)
    if options.lang:
        language.speak(options.lang)
    return other_words


def _can_begin_play(word: str) -> bool:
    """Tell whether a first word that is no command is meant for `play`: an option or a record."""
    if word in ("-h", "--help"):
        return False
    return word.startswith("-") or word.lower().endswith(SUFFIX)


def _parse_arguments(parser: Parser, words: list[str]) -> Namespace:
    """Parse one command's options and positional arguments, in any order."""
    if sys.version_info < (3, 14):
        # Left to itself, the older argparse would cut "usage: " off by its length in English.
        parser.usage = parser.format_usage().removeprefix(usage.USAGE()).rstrip()
    words = [_shield_position(word) for word in words]
    return parser.parse_intermixed_args(stray_words.gather_variants(words))


def _shield_position(word: str) -> str:
    """Put a space before a position that begins with a dash, or it would pass for an option."""
    return f" {word}" if word.startswith("-/") else word
