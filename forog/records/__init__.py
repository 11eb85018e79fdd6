"""Games as they are kept. The names below are the public API for `.forog` records.

>>> record = read_record('[A "Léa"] 1. a1:rrr')
>>> print(write_record(record))
[Forog "2"]
[A "Léa"]
[Result "*"]
<BLANKLINE>
1. A1:RRR
<BLANKLINE>
"""

from forog.records.format.errors import Fault, RecordError
from forog.records.format.lines import Line
from forog.records.format.reading import read_record
from forog.records.format.record import Record
from forog.records.format.terms import TimeControl
from forog.records.format.writing import write_record

__all__ = ["Fault", "Line", "Record", "RecordError", "TimeControl", "read_record", "write_record"]
