"""Checking an audit file against its seed."""

import copy
import json

import pytest

from engine.base.errors import RuleError
from engine.cards.audit import Audited
from engine.cards.verify import AuditFile, MismatchError, verify
from tests.support.fuzzing import FIXTURES, accepted, mangled, resealed
from tests.support.sessions import audit_of, cards_session, chance_in, dice_session


@pytest.mark.parametrize("session", [cards_session, dice_session])
def test_changing_any_one_card_or_roll_fails_at_that_move(session):
    fields = json.loads(audit_of(session()))
    assert any(move["undone_by"] for move in fields["moves"])
    verify(resealed(fields))
    changes = 0
    for at, move in enumerate(fields["moves"]):
        for number, record in enumerate(move["records"]):
            for place in range(len(record.get("cards", [None]))):
                changed = copy.deepcopy(fields)
                target = changed["moves"][at]["records"][number]
                if record["kind"] == "roll":
                    target["value"] = record["value"] % 6 + 1
                else:
                    target["cards"][place] = "2C" if record["cards"][place] != "2C" else "3C"
                with pytest.raises(MismatchError, match=f"^Move {move['move']}, record "):
                    verify(resealed(changed))
                changes += 1
    assert changes >= 4


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda one: one.update(seed="0" * 64), "does not have the hash that the file"),
        (lambda one: one.update(salt="2"), r"Move 10, record 2 \(shuffle\): card"),
        (lambda one: one["moves"].pop(), "cards still in"),
        (lambda one: one["moves"].pop(-2), r"Move 17, record 1 \(move\): 'KS' is not in 'discards'"),
        (
            lambda one: one["moves"][1].update(undone_by=None),
            r"Move 14, record 1 \(draw\): card 1 of the top",
        ),
        (lambda one: one["moves"][0].update(undone_by=99), "stands, although"),
        (lambda one: one.update(counter=0), "stream ends at 0"),
    ],
)
def test_other_changes_to_an_audit_file(change, told):
    fields = json.loads(audit_of(cards_session()))
    change(fields)
    with pytest.raises(MismatchError, match=told):
        verify(resealed(fields))


def test_the_hash_is_taken_as_it_was_posted():
    text = audit_of(cards_session())
    posted = json.loads(text)["hash"]
    assert verify(text.encode(), f"whose SHA-256 hash is `{posted.upper()}`.").session == 1
    with pytest.raises(MismatchError, match="hash that was posted"):
        verify(text.encode(), posted[::-1])
    with pytest.raises(RuleError, match="64 digits"):
        verify(text.encode(), posted[:40])


def test_a_mangled_audit_file_verifies_only_if_every_card_and_roll_is_as_it_was():
    path = FIXTURES / "audit-1.json"
    original = chance_in(verify(path.read_bytes()))

    def attempt(rng):
        assert chance_in(verify(mangled(rng, path))) == original

    assert 0 < accepted(300, attempt) < 100


def test_a_released_audit_file_is_written_again_byte_for_byte_from_stored_records(monkeypatch):
    monkeypatch.setattr(AuditFile, "version", 1)
    released = (FIXTURES / "audit-1.json").read_bytes()
    file = verify(released)
    stored = [Audited(move=one.move, undone_by=one.undone_by, records=one.records) for one in file.moves]
    empty = file.model_copy(update={"moves": []})
    assert empty.write(moves=(one.entry() for one in stored)).encode() == released
