"""Unisystem's sheets, builds and pools."""

import pytest

from engine.games.unisystem.model import events, moves
from engine.games.unisystem.model import sheet as sheets
from engine.games.unisystem.model.characters import Pool
from engine.model import moves as shared
from engine.model.registry import game_named
from tests.support.games.unisystem import UnisystemTable, sheet
from tests.support.tables import ANN, GM


def test_pools_follow_from_attributes_and_can_go_below_zero(game):
    assert game.pools("Ada") == [4 * 4 + 10, 3 * 6 + 5, 12, 1]
    game.play(GM, moves.Damage(target="Ada", amount=32))
    assert "Life: -6/26" in game.sheet("Ada")
    game.play(GM, shared.Adjust(what="Ada Strength", value="3"))
    assert "Life: -2/30" in game.sheet("Ada")


def test_a_pool_refills_no_further_than_full_and_says_what_fitted(game):
    heal = moves.ChangePool(pool="Life", change=12, character="Ada")
    game.play(GM, moves.Damage(target="Ada", amount=5)).play(GM, heal)
    assert game.events == [events.PoolChanged(name="Ada", pool="Life", change=5, now="26", filled=True)]
    assert [event.change for event in game.play(GM, heal).happened(events.PoolChanged)] == [0]


@pytest.mark.parametrize("pool", ["Life", "Endurance", "Essence"])
def test_once_play_has_begun_a_player_cannot_refill_a_pool(pool):
    game, regain = UnisystemTable(), moves.ChangePool(pool=pool, change=1)
    game.play(ANN, moves.ChangePool(pool=pool, change=-3)).play(ANN, regain).started()
    assert "Only the Director" in game.refusal(ANN, regain)
    assert "Only the Director" in game.end_session().refusal(ANN, regain)


@pytest.mark.parametrize(("lines", "waits"), [({"Drama": 5}, 0), ({"Drama": 6}, 1), ({"Life": 99}, 1)])
def test_a_latecomers_extra_drama_or_life_waits_for_the_host(game, lines, waits):
    game.end_session().play(ANN, shared.AddCharacter(sheet=sheet("Cleo", **lines)))
    assert len(game.table.proposals) == waits


def test_a_player_spends_only_the_drama_that_the_director_gave(game):
    assert "Only the Director" in game.refusal(ANN, moves.ChangePool(pool="Drama", change=1))
    assert "has 1 Drama, and cannot spend 2" in game.refusal(ANN, moves.ChangePool(pool="Drama", change=-2))


def test_the_80_point_build_grows_with_drawbacks_and_is_optional(game):
    dear = sheet("Cleo", 10, Qualities="Luck 9", Metaphysics="Omens 10")
    assert "Attributes 60 + skills 3 + Qualities 9 + Metaphysics 10 = 82 points" in game.refusal(
        ANN, shared.AddCharacter(sheet=dear)
    )
    game.play(ANN, shared.AddCharacter(sheet=f"{dear}\nDrawbacks: Cruel (-2)"))
    game.set(build="off").play(ANN, shared.AddCharacter(sheet=sheet("Dov", 20)))


@pytest.mark.parametrize("style", ["standard", "live"])
def test_ready_made_characters_spend_exactly_their_points(style):
    table = UnisystemTable(style=style).table
    heroes = [
        sheets.read(one.sheet, table.settings, old=None, budgeted=True)
        for one in game_named("unisystem").sheets.pregens(table)
        if not one.npc
    ]
    assert [sheets.notes(hero, budgeted=True) for hero in heroes] == [[]] * 5


def test_live_action_has_no_cards_and_its_own_build_and_pools(live):
    assert (live.table.piles, live.pools("Ada")) == ({}, [5, 3, 7, 1])
    assert "= 33 points, and this character has 20" in live.refusal(
        ANN, shared.AddCharacter(sheet=sheet("Cleo", 1))
    )
    assert "from -2 to 3" in live.refusal(ANN, shared.AddCharacter(sheet=sheet("Cleo", -1, Strength=4)))
    live.play(ANN, shared.AddCharacter(sheet=sheet("Cleo", -2, Dexterity=3, Perception=3, Intelligence=3)))
    assert live.pools("Cleo") == [5, 3, 12, 1]


def test_a_skill_cannot_be_negative(game):
    assert "from 0" in game.refusal(ANN, shared.AddCharacter(sheet=sheet("Cleo", Skills="Dodge -2")))


@pytest.mark.parametrize(("typed", "pool"), [("46", (46, 46)), ("8/46", (8, 46)), ("20", (20, 20))])
def test_a_pool_is_kept_as_typed_and_still_follows_a_later_change_of_attribute(typed, pool):
    game = UnisystemTable().play(GM, shared.AddCharacter(sheet=sheet("Brute", Life=typed), npc=True))
    assert (game["Brute"].current(Pool.LIFE), game["Brute"].full(Pool.LIFE)) == pool
    game.play(GM, shared.Adjust(what="Brute Strength", value="+1"))
    assert (game["Brute"].current(Pool.LIFE), game["Brute"].full(Pool.LIFE)) == (pool[0] + 4, pool[1] + 4)
