"""A table that is kept in memory between moves is never ahead of the file, nor behind it."""

import pytest

from data import tables
from engine.errors import RuleError
from engine.games import GAMES
from engine.games.red23 import moves
from tests.bot.club import said


async def test_a_run_of_moves_parses_the_table_for_the_first_alone(fight, monkeypatch):
    await fight.play(fight.ann, "feat", suit="clubs")
    parsed, real = [], tables.parse
    for module in ("data.tables", "data.stored"):
        monkeypatch.setattr(f"{module}.parse", lambda *given: parsed.append(given) or real(*given))
    await fight.play(fight.bo, "feat", suit="clubs", card="2C")
    await fight.play(fight.bo, "chip take", red=1)
    assert parsed == []


async def test_a_move_that_is_refused_half_way_leaves_nothing_behind(fight, monkeypatch):
    await fight.play(fight.bo, "feat", suit="clubs")
    before = fight.hand(fight.ann)
    handlers = GAMES["red23"].handlers
    feat = handlers[moves.Feat]

    def refused_late(table, seat, move):
        yield from feat(table, seat, move)
        raise RuleError("On second thoughts, no.")

    with monkeypatch.context() as patch:
        patch.setitem(handlers, moves.Feat, refused_late)
        assert "second thoughts" in await fight.read(fight.ann, "feat", suit="clubs", card="8C")
    await fight.play(fight.cy, "feat", suit="clubs")
    assert (fight.hand(fight.ann), sorted(fight.state().checks)) == (before, [11, 12])


@pytest.mark.faulty
async def test_a_move_that_was_not_stored_is_not_built_on(fight):
    await fight.play(fight.bo, "feat", suit="clubs")
    fight.sql("CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT raise(ABORT, 'disk full'); END")
    assert "did not count" in said(await fight.slash(fight.ann, "feat", suit="clubs", card="8C"))
    fight.sql("DROP TRIGGER full")
    assert "8♣" in await fight.read(fight.ann, "hand")
    assert "Move 12" in await fight.play(fight.ann, "feat", suit="clubs", card="8C")


async def test_a_change_to_the_file_wins(fight):
    await fight.play(fight.bo, "feat", suit="clubs")
    fight.sql("UPDATE tables SET state = replace(state, 'Vesper', 'Matins')")
    assert "Matins" in await fight.play(fight.ann, "feat", suit="clubs")
