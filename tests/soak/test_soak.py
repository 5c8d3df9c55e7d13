"""The soak runs, counts what it says, repeats itself from a seed, and fails when something is wrong."""

import random
import re
import sys

import pytest

from engine import play
from engine.base.errors import RuleError
from engine.games.red23.model.characters import Chips
from engine.model import moves
from engine.play import views
from tests.soak import kills
from tests.soak.games import GAMES
from tests.soak.play import Soak, play_a_table
from tests.soak.run import batches, main, parse
from tests.support.wire.process import ForkedProcess, started

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Kills use Linux's signals")


def break_moves(monkeypatch, damage):
    """From Move 25 on, the engine does this to each new table."""
    apply = play.apply

    def damaged(*arguments, **where):
        outcome = apply(*arguments, **where)
        if outcome.table.move >= 25:
            damage(outcome.table)
        return outcome

    monkeypatch.setattr(play, "apply", damaged)


def lose_a_card(table):
    for pile in list(table.piles.values())[:1]:
        pile.pop()


def forge_a_chip(table):
    table.box_office += Chips(red=1)


def stop_asking(table):
    table.prompts.open = []


def change_the_salt(table):
    table.chance.salt += table.move == 25  # Only once, or a check of undo may notice it first.


@pytest.mark.parametrize("game", GAMES)
def test_only_moves_that_counted_are_counted_and_a_seed_repeats_them(game):
    first, second = Soak(game, "seed"), Soak(game, "seed")
    start = first.players.table.move
    first.play(40)
    second.play(40)
    assert first.players.table.move - start == first.totals["moves"] == 40
    assert first.totals["audit files"] >= 1
    assert first.players.table == second.players.table


def test_it_prints_its_totals_and_takes_a_fresh_seed_each_time(capsys):
    assert main(["--moves", "30", "--seed", "1"]) == 0
    assert re.match("Seed 1\n30 moves counted: red23 30,.*Nothing failed", capsys.readouterr().out, re.DOTALL)
    assert parse(["--moves", "1"]).seed != parse(["--moves", "1"]).seed


def test_the_batches_add_up_to_what_was_asked():
    work = list(batches(parse(["--kills", "60", "--moves", "2500"])))
    assert [one.size for one in work if one.kind == "kills"] == [25, 25, 10]
    assert [(one.number, one.size) for one in work if one.kind == "moves"] == [(0, 1000), (1, 1000), (2, 500)]


@pytest.mark.parametrize(
    ("damage", "noticed_by"),
    [
        (lose_a_card, "check_cards"),
        (forge_a_chip, "chips left the table"),
        (stop_asking, "The rounds wait for nobody"),
        (change_the_salt, "check_audit"),
    ],
)
def test_a_fault_is_reported_with_the_seed_and_the_last_moves(monkeypatch, capsys, damage, noticed_by):
    break_moves(monkeypatch, damage)
    assert main(["--moves", "400", "--seed", "1"]) == 1
    report = capsys.readouterr().out
    assert noticed_by in report
    assert re.search(r"Move \d+: seat \d tries \w+", report)
    assert "scripts/soak --seed 1 --first 0 --moves 400" in report


def test_a_view_that_shows_every_hand_fails(monkeypatch):
    visible = views._visible
    monkeypatch.setattr(
        views, "_visible", lambda table, seat: visible(table, seat).model_copy(update={"piles": table.piles})
    )
    with pytest.raises(AssertionError):
        play_a_table("plain", "seed", 20)


def test_a_table_at_which_everything_is_refused_fails(monkeypatch):
    soak = Soak("plain", "seed")
    soak.players.table = play.apply(soak.players.table, 1, moves.Close(), soak.players.table.now).table

    def refuse(*_arguments, **_where):
        raise RuleError("No.")

    monkeypatch.setattr(play, "apply", refuse)
    with pytest.raises(AssertionError, match="Nobody can move"):
        soak.play(5)


@on_linux
@pytest.mark.slow
async def test_a_move_that_is_lost_or_applied_twice_fails(tmp_path):
    async with started(tmp_path, kind=ForkedProcess) as bot:
        await kills.open_tables(bot)
        sent = await kills.kill_under_load(bot, 1, random.Random(1))
        assert (await kills.check_nothing_lost(bot, sent))["acknowledged"] > 0
        bot.sql(
            "UPDATE tables SET state = json_set(state, ?, json(?))", "$.tokens", """{"1": {"Grit": 99}}"""
        )
        with pytest.raises(AssertionError, match=r"moves took \d+ tokens"):
            await kills.check_nothing_lost(bot, sent)
        bot.sql("UPDATE log SET narration = ''")
        with pytest.raises(AssertionError, match="Acknowledged, and then lost"):
            await kills.check_nothing_lost(bot, sent)
