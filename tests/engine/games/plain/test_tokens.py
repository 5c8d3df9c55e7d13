"""Tokens at a plain table."""

import pytest

from engine.games.plain import export, nouns, tokens
from engine.games.plain.conditions import SwitchCondition
from engine.model import moves
from engine.model.registry import game_of
from tests.support import invariants
from tests.support.menus import offered
from tests.support.tables import ANN, BO, CY, GM


def test_tokens_keep_their_first_spelling(game):
    game.play(GM, tokens.GiveTokens(name="Bennies", count=3, player=ANN)).play(
        ANN, tokens.GiveTokens(name="benny", player=BO)
    )
    assert game.play(ANN, tokens.PayTokens(name="BENNIES", count=2)).table.tokens == {
        ANN: {},
        BO: {"Bennies": 1},
    }


@pytest.mark.parametrize(
    ("known", "typed", "same"), [("Fury", "Fur", False), ("Luck", "Lucky", False), ("Box", "boxes", True)]
)
def test_only_plurals_are_the_same_token(game, known, typed, same):
    game.play(ANN, tokens.TakeTokens(name=known))
    assert (tokens.known_name(game.table, typed) == known) == same


def test_nobody_pays_more_than_they_have(game):
    assert "you have 0" in game.refusal(ANN, tokens.PayTokens(name="Grit"))
    game.play(ANN, tokens.TakeTokens(name="Grit", count=2))
    assert offered(game, ANN, "pay", "count", name="Grit") == ["1", "2"]
    assert "you have 2" in game.refusal(ANN, tokens.PayTokens(name="Grit", count=3))


def test_only_the_host_or_the_gm_gives_everyone_tokens(game):
    assert "give everyone tokens" in game.refusal(ANN, tokens.GiveEveryone(name="Bennies"))
    assert offered(game, ANN, "award", "player") == []
    game.play(ANN, tokens.TakeTokens(name="Bennies")).play(GM, tokens.GiveEveryone(name="benny", count=2))
    assert game.table.tokens == {ANN: {"Bennies": 3}, BO: {"Bennies": 2}, CY: {"Bennies": 2}}


@pytest.mark.parametrize(
    ("name", "one", "two"),
    [
        ("Bennies", "a Benny", "2 Bennies"),
        ("Action Points", "an Action Point", "2 Action Points"),
        ("Cookies", "a Cookie", "2 Cookies"),
        ("Lives", "a Life", "2 Lives"),
        ("Torches", "a Torch", "2 Torches"),
        ("Hours", "1 Hour", "2 Hours"),
        ("Stress", "a Stress token", "2 Stress tokens"),
        ("XP", "1 XP token", "2 XP tokens"),
        ("Fate token", "a Fate token", "2 Fate tokens"),
    ],
)
def test_tokens_are_counted_in_good_english(name, one, two):
    assert (nouns.amount(1, name), nouns.amount(2, name)) == (one, two)


def test_inherited_tokens_are_told_as_far_as_they_fit(game):
    game.table.tokens = {ANN: {"Bennies": 995}, 9: {"Bennies": 10}}
    moved, lost = export.inherit(game.table, 9, ANN)
    assert (moved.count, moved.total, lost.count) == (4, 999, 6)


def test_the_end_of_a_session_warns_that_it_takes_the_cards_and_keeps_the_tokens(game):
    (warning,) = game_of(game.play(ANN, tokens.TakeTokens(name="Bennies")).table).losses(game.table)
    assert ("Every hand" in warning, "Tokens are kept" in warning) == (True, True)
    assert (game.end_session().table.piles, game.table.tokens) == ({}, {ANN: {"Bennies": 1}})


def test_a_characters_tokens_and_conditions_are_their_own_and_outlast_an_edit_and_an_export(game):
    game.play(GM, tokens.GiveTokens(name="Wounds", character="Ace", count=2))
    game.play(ANN, tokens.PayTokens(name="wound", character="Ace")).play(ANN, SwitchCondition(name="Shaken"))
    assert "Only the host" in game.refusal(BO, SwitchCondition(name="Shaken", character="Ace"))
    game.play(ANN, moves.EditCharacter(sheet="Name: Ace\nNotes: Limps"))
    assert (game["Ace"].tokens, game["Ace"].conditions, game.table.tokens) == ({"Wounds": 1}, ["Shaken"], {})
    invariants.check_export(game.end_session().table)
    assert game.play(ANN, SwitchCondition(name="shaken"))["Ace"].conditions == []
