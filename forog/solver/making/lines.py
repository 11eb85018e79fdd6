"""A line of 512 bits, as one value for Numba: it cannot be trusted to vectorise these by itself.

Each function emits a few of LLVM's portable vector instructions. Nothing is checked for bounds.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import extending, njit, types

F = TypeVar("F", bound=Callable[..., Any])

WORD, WORDS = 64, 8
_VECTOR, _FLAGS = ir.VectorType(ir.IntType(WORD), WORDS), ir.IntType(WORDS)


def compiled(function: F) -> F:
    """Numba's cache notices a change to the function's own file, but not to a callee's."""
    return cast(F, njit(cache=True, nogil=True, error_model="numpy")(function))


def inlined(function: F) -> F:
    return cast(F, njit(inline="always")(function))


def _intrinsic(define: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], extending.intrinsic(prefer_literal=True)(define))


class _LineType(types.Type):  # type: ignore[misc]
    """What `load` gives."""


_LINE = _LineType("line")


@extending.register_model(_LineType)
class _LineModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    number = context.cast(builder, arguments[1], signature.args[1], types.intp)
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [number])


@_intrinsic
def load(_: Any, array: Any, number: Any) -> Any:
    """The line of that number, in an array of words."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=8)

    return _LINE(array, number), emit


@_intrinsic
def store(_: Any, array: Any, number: Any, line: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=8)

    return types.void(array, number, line), emit


@_intrinsic
def either(_: Any, x: Any, y: Any) -> Any:
    return _LINE(x, y), lambda _, builder, __, lines: builder.or_(*lines)


@_intrinsic
def has_bits(_: Any, line: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        flags = builder.icmp_unsigned("!=", arguments[0], _VECTOR(None))
        return builder.icmp_unsigned("!=", builder.bitcast(flags, _FLAGS), _FLAGS(0))

    return types.boolean(line), emit


@_intrinsic
def exchange(_: Any, x: Any, y: Any, width: Any) -> Any:
    """Cut two lines into runs of `width` bits, and swap x's odd runs with y's even ones."""
    if not isinstance(width, types.IntegerLiteral):
        return None

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        swap = _swap_bits if width.literal_value < WORD else _swap_words
        pair = swap(builder, arguments[0], arguments[1], width.literal_value)
        return context.make_tuple(builder, signature.return_type, pair)

    return types.UniTuple(_LINE, 2)(x, y, width), emit


def _swap_bits(builder: Any, x: Any, y: Any, width: int) -> list[Any]:
    even = sum(1 << bit for bit in range(WORD) if not bit & width)
    shift, evens, odds = (_VECTOR([word] * WORDS) for word in (width, even, even << width))
    return [
        builder.or_(builder.and_(x, evens), builder.and_(builder.shl(y, shift), odds)),
        builder.or_(builder.and_(builder.lshr(x, shift), evens), builder.and_(y, odds)),
    ]


def _swap_words(builder: Any, x: Any, y: Any, width: int) -> list[Any]:
    run, picks = width // WORD, ir.VectorType(ir.IntType(32), WORDS)
    first = [WORDS + n - run if n & run else n for n in range(WORDS)]
    return [builder.shuffle_vector(x, y, picks([n + by for n in first])) for by in (0, run)]
