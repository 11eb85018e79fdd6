"""A line of 512 bits, as one value for Numba: it cannot be trusted to vectorise these by itself.

`load`, `store`, `either`, `has_bits` and `exchange` are Numba intrinsics, which only compiled code
can call, leaving out their first parameter. Each is run at compile time, on its arguments' types.
It returns a signature, and a function that emits a few of LLVM's portable vector instructions.
Nothing is checked for bounds.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import extending, njit, types

from forog.solver.storage import TILE

F = TypeVar("F", bound=Callable[..., Any])

WORD_BITS = 64
WORDS_A_LINE = TILE // WORD_BITS

_ALIGNMENT = WORD_BITS // 8  # A line is only sure to begin at a word.
_VECTOR = ir.VectorType(ir.IntType(WORD_BITS), WORDS_A_LINE)
_BIT_A_WORD = ir.IntType(WORDS_A_LINE)
_WORD_INDICES = ir.VectorType(ir.IntType(32), WORDS_A_LINE)


def compiled(function: F) -> F:
    """Compile a function with Numba, to run without the interpreter's lock.

    It is compiled anew in each run. Numba's cache on disk misses a change to a constant or a
    function in another file, so after an upgrade it could make wrong tables with sound checksums.
    """
    return cast(F, njit(nogil=True, error_model="numpy")(function))


def inlined(function: F) -> F:
    """Have Numba copy a function's body into each compiled function that calls it."""
    return cast(F, njit(inline="always")(function))


def _intrinsic(define: Callable[..., Any]) -> Callable[..., Any]:
    """Declare an intrinsic, which sees the value of any argument that is a constant."""
    return cast(Callable[..., Any], extending.intrinsic(prefer_literal=True)(define))


class _LineType(types.Type):  # type: ignore[misc]
    """Numba's type for a line."""


_LINE = _LineType("line")


@extending.register_model(_LineType)
class _LineModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    """How Numba holds a line: as one of LLVM's vectors."""

    def __init__(self, manager: Any, line_type: Any) -> None:
        super().__init__(manager, line_type, _VECTOR)


def _line_address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """Emit the address of a line, from the first two arguments: an array and the line's number."""
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    number = context.cast(builder, arguments[1], signature.args[1], types.intp)
    first_line = builder.bitcast(array.data, _VECTOR.as_pointer())
    return builder.gep(first_line, [number])


@_intrinsic
def load(typing_context: Any, array: Any, number: Any) -> Any:
    """Read the line of that number from an array of words."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _line_address(context, builder, signature, arguments)
        return builder.load(address, align=_ALIGNMENT)

    return _LINE(array, number), emit


@_intrinsic
def store(typing_context: Any, array: Any, number: Any, line: Any) -> Any:
    """Write the line of that number in an array of words."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _line_address(context, builder, signature, arguments)
        builder.store(arguments[2], address, align=_ALIGNMENT)

    return types.void(array, number, line), emit


@_intrinsic
def either(typing_context: Any, x: Any, y: Any) -> Any:
    """Return the union of two lines."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.or_(arguments[0], arguments[1])

    return _LINE(x, y), emit


@_intrinsic
def has_bits(typing_context: Any, line: Any) -> Any:
    """Tell whether any bit of a line is set."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = _VECTOR(None)
        word_has_bits = builder.icmp_unsigned("!=", arguments[0], zeros)
        as_number = builder.bitcast(word_has_bits, _BIT_A_WORD)
        return builder.icmp_unsigned("!=", as_number, _BIT_A_WORD(0))

    return types.boolean(line), emit


@_intrinsic
def exchange(typing_context: Any, x: Any, y: Any, width: Any) -> Any:
    """Cut two lines into blocks of `width` bits, and swap x's odd blocks with y's even ones.

    So x0 x1 x2 x3 and y0 y1 y2 y3 become x0 y0 x2 y2 and x1 y1 x3 y3. `width` must be a constant.
    """
    if not isinstance(width, types.IntegerLiteral):
        return None

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if width.literal_value < WORD_BITS:
            pair = _exchange_bits(builder, arguments[0], arguments[1], width.literal_value)
        else:
            pair = _exchange_words(builder, arguments[0], arguments[1], width.literal_value)
        return context.make_tuple(builder, signature.return_type, pair)

    return types.UniTuple(_LINE, 2)(x, y, width), emit


def _exchange_bits(builder: Any, x: Any, y: Any, width: int) -> list[Any]:
    """Emit `exchange` for blocks smaller than a word, with shifts and masks."""
    even_blocks = sum(1 << bit for bit in range(WORD_BITS) if (bit // width) % 2 == 0)
    evens = _in_every_word(even_blocks)
    odds = _in_every_word(even_blocks << width)
    shift = _in_every_word(width)
    new_x = builder.or_(builder.and_(x, evens), builder.and_(builder.shl(y, shift), odds))
    new_y = builder.or_(builder.and_(builder.lshr(x, shift), evens), builder.and_(y, odds))
    return [new_x, new_y]


def _in_every_word(word: int) -> Any:
    return _VECTOR([word] * WORDS_A_LINE)


def _exchange_words(builder: Any, x: Any, y: Any, width: int) -> list[Any]:
    """Emit `exchange` for blocks of whole words, as shuffles. These number y's words after x's."""
    block = width // WORD_BITS
    for_x = []
    for word in range(WORDS_A_LINE):
        is_in_even_block = (word // block) % 2 == 0
        for_x.append(word if is_in_even_block else WORDS_A_LINE + word - block)
    for_y = [word + block for word in for_x]
    return [
        builder.shuffle_vector(x, y, _WORD_INDICES(for_x)),
        builder.shuffle_vector(x, y, _WORD_INDICES(for_y)),
    ]
