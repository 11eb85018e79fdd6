"""Every message of the program, found by looking through `forog.text`."""

import dataclasses
import importlib
import pkgutil

import forog.text
from forog.text.message import Message


def all_messages():
    modules = pkgutil.iter_modules(forog.text.__path__, "forog.text.")
    names = [vars(importlib.import_module(module.name)) for module in modules]
    public = [value for each in names for name, value in each.items() if name.isupper()]
    return list(dict.fromkeys(_within(public)))


def _within(value):
    if isinstance(value, Message):
        yield value
    elif dataclasses.is_dataclass(value):
        yield from _within(vars(value))
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _within(item)
