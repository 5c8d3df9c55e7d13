from data import shelf
from data.shelf import Shelf


def test_a_table_is_handed_out_once_and_the_least_lately_moved_makes_room(monkeypatch):
    monkeypatch.setattr(shelf, "ROOM", 2)
    kept = Shelf()
    for number in (1, 2, 1, 3):
        kept.put(number, b"document", f"table {number}")
    assert [kept.take(number, b"document") for number in (1, 1, 2, 3)] == ["table 1", None, None, "table 3"]
