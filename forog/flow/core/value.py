"""A base that gives a class what `@dataclass(frozen=True)` would, without compiling any code.

A dataclass takes most of a millisecond to define. There are dozens of kinds of action, and every
start of the program would wait for them all.
"""

from inspect import get_annotations
from typing import ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """Its annotated fields cannot change. Two are equal if their classes and their fields are.

    >>> class Point(Value):
    ...     x: int
    ...     y: int = 0
    >>> Point(1)
    Point(x=1, y=0)
    >>> Point(1) == Point(y=0, x=1) != Point(1, 2)
    True
    """

    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._fields = (*cls._fields, *get_annotations(cls))
        cls.__match_args__ = cls._fields  # type: ignore[attr-defined, misc]

    def __init__(self, *in_order: object, **by_name: object) -> None:
        given = dict(zip(self._fields, in_order, strict=False), **by_name)
        if len(given) != len(in_order) + len(by_name) or given.keys() - self._fields:
            raise TypeError(f"{type(self).__name__} takes {self._fields}")
        for name in self._fields:
            vars(self)[name] = given[name] if name in given else getattr(type(self), name)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"
