"""`cutcard verify`."""

import gzip
import sys
import zlib
from collections import Counter
from pathlib import Path

from bot.cli.console import printable
from engine.base.errors import InvalidError
from engine.base.text import counted
from engine.cards import audit
from engine.cards.deck import DECK
from engine.cards.verify import AuditFile, MismatchError, verify


def run(path: Path, posted: str | None) -> int:
    """The exit code: 0 if everything follows from the seed, 1 if not, and 2 if the file cannot be read."""
    try:
        file = verify(_read(path), posted)
    except (InvalidError, MismatchError) as error:
        print(f"cutcard: {printable(str(error))}", file=sys.stderr)
        return 1 if isinstance(error, MismatchError) else 2
    records = [record for move in file.moves for record in move.records]
    kinds = Counter(record.kind for record in records)
    movements = kinds["draw"] + kinds["move"] + kinds["steal"]
    print(
        f"Session {file.session} of {file.game} follows from its seed: "
        f"{counted(kinds['shuffle'], 'shuffle')}, "
        f"{counted(movements, 'card movement')} and {counted(kinds['roll'], 'roll')}."
    )
    if undone := [move.move for move in file.moves if move.undone_by]:
        print(f"These moves were undone: {', '.join(map(str, undone))}.")
    if picked := [move.move for move in file.moves if any(map(_is_picked, move.records))]:
        print(f"These moves moved a chosen card of a deck: {', '.join(map(str, picked))}.")
    if posted is None:
        print(f"Now compare its hash with the one that was posted before the session: {file.hash}")
    else:
        print("The seed has the hash that was posted.")
    return 0


def _is_picked(record: audit.Record) -> bool:
    if not isinstance(record, audit.Moved) or record.kind == "draw":
        return False
    return record.source.partition(":")[0] == DECK and (record.source == record.pile or record.pile != DECK)


def _read(path: Path) -> bytes:
    try:
        AuditFile.require_size(path.stat().st_size)
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            return file.read(AuditFile.most_bytes + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InvalidError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None
