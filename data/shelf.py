"""The tables that moved most lately, kept as objects so that their next move need not parse them."""

from engine.table import AnyTable

ROOM = 256


class Shelf:
    """It is never believed over the file: a table comes off it only for the document that it was saved as."""

    def __init__(self) -> None:
        self._kept: dict[int, tuple[int, AnyTable]] = {}  # Oldest first.

    def has(self, table_id: int, document: bytes) -> bool:
        return table_id in self._kept and self._kept[table_id][0] == hash(document)

    def take(self, table_id: int, document: bytes) -> "AnyTable | None":
        return self._kept.pop(table_id)[1] if self.has(table_id, document) else None

    def put(self, table_id: int, document: bytes, table: AnyTable) -> None:
        """Nothing else may go on using `table`, since whoever takes it will change it."""
        self.drop(table_id)
        self._kept[table_id] = hash(document), table
        if len(self._kept) > ROOM:
            self.drop(next(iter(self._kept)))

    def drop(self, table_id: int) -> None:
        self._kept.pop(table_id, None)
