"""Unisystem's stand-in, its encounters, and the odds of its ready-made heroes."""

from statistics import mean

import pytest

from engine.cards.deck import DECK
from engine.cards.odds import of_drawing, unseen
from engine.games.unisystem import GAME
from engine.games.unisystem.model import events, fate, moves
from engine.games.unisystem.model import sheet as sheets
from engine.games.unisystem.model.characters import Pool, skills
from engine.games.unisystem.rules import hands
from engine.model import moves as shared
from engine.model.numbers import total
from engine.rules.encounters import StartEncounter
from engine.rules.handing_over import HandOver
from engine.rules.turns import FIGHT_OVER, current_order
from engine.stand_ins import playing
from tests.support.games.unisystem import UnisystemTable, sheet
from tests.support.simulation import next_move
from tests.support.tables import ANN, GM


def choice(game, name, kind):
    asked = game.ask(name, kind)
    return playing.choose(game.table, next(one for one in game.table.prompts.open if one.id == asked.id))


@pytest.fixture
def fight(game):
    return game.set(turn_order="strict").play(GM, shared.StartRounds())


@pytest.mark.parametrize(
    ("hand", "points", "card", "drama"),
    [("2H 9C", 2, "9C", None), ("2H RJ", 2, "flip", "plus"), ("6H 6C", 1, "flip", None)],
)
def test_it_attacks_with_a_high_card_or_else_a_spare_drama_point(fight, hand, points, card, drama):
    fight["Ada"].drama = points
    move = choice(fight.stack({ANN: hand}), "Ada", "turn")
    assert (move.card, move.second, move.drama) == (card, None, drama)
    assert (move.attribute, fight.table.character(move.against).name) == ("Dexterity", "The Lodger")


@pytest.mark.parametrize(("top", "lost"), [("2D", 12), ("10D", 0)])
def test_it_attacks_once_and_deals_the_damage_of_its_best_weapon(fight, top, lost):
    fight.stack({ANN: "8C"}, top).play(ANN, choice(fight, "Ada", "turn"))
    assert choice(fight, "Ada", "turn") is None
    fight.play(GM, choice(fight, "The Lodger", "resist").model_copy(update={"drama": None}))
    fight.play(ANN, choice(fight, "Ada", "turn"))
    assert (fight.active, fight["The Lodger"].lost.get(Pool.LIFE, 0)) == (["Bram"], lost)


@pytest.mark.parametrize(("damage", "card"), [(1, "flip"), (13, "9C")])
def test_it_resists_with_a_card_only_when_badly_hurt(game, damage, card):
    game.stack({ANN: "9C"}).play(GM, moves.Damage(target="Ada", amount=damage))
    game.play(GM, moves.MakeTest(attribute="Strength", against="Ada"))
    assert choice(game, "Ada", "resist").card == card


def test_it_cuts_a_botch_short_with_its_lowest_red_card(game):
    assert choice(game.test(top="BJ 4S", hand="9H 2C 4D"), "Ada", "botch").key == "4D"


def test_the_director_is_not_pinged_for_a_miss_by_the_stand_in(fight):
    fight.end("Ada", "Bram").play(GM, HandOver()).stack(top="2C 10D")
    fight.play(GM, moves.MakeTest(attribute="Willpower", against="Ada"))
    fight.tap("Ada", "resist", "Flip, with Willpower")
    assert [(one.winner, one.waiting) for one in fight.happened(events.Decided)] == [("Ada", None)]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"style": "heroic"},
        {"style": "live"},
        {"ones": "on", "tens": "on", "pass_jokers": "on", "ace_value": "11", "decks": "two"},
        {"down_at": "-10", "turn_order": "blocks"},
        {"down_at": "off"},
    ],
    ids=str,
)
@pytest.mark.parametrize("encounter", [one.id for one in GAME.encounters])
def test_every_turn_ends_under_each_setting_even_for_a_bare_sheet(settings, encounter):
    game = UnisystemTable(**settings).started().play(GM, StartEncounter(name=encounter))
    game.play(GM, shared.AddCharacter(sheet=sheet("Blank", 0, Skills="", Weapons="", Drama=0), npc=True))
    for _ in range(150):
        prompt, move = next_move(game.table)
        if prompt.key.kind == FIGHT_OVER or game.table.rounds.number > 4:
            return
        game.play(prompt.key.seat, move)
    pytest.fail("The fight has stalled.")


@pytest.mark.parametrize("heroes", [1, 4, 11])
def test_an_encounter_has_a_foe_for_each_hero(fight, heroes):
    assert [len(list(one.cast(fight.table, heroes))) for one in GAME.encounters] == [heroes, heroes]


def test_the_landladys_side_goes_first_and_other_npcs_stay_out(game):
    game.play(GM, StartEncounter(name="rent-day"))
    order = [one.name for one in current_order(game.table)]
    assert order == ["The Landlady", "Sitting Tenant", "Ada", "Bram"]


def test_a_ready_made_hero_fails_about_one_flip_in_four(game):
    settings, deck = game.table.settings, unseen({}, hands.cards(1), {DECK: 54})

    def read(flip):
        reading = fate.Reading(settings, flip).of([])
        return reading.fate, total(reading.terms)

    flips = of_drawing(deck, read, fate.alike)

    def chance(bonus):
        needed = (fate.Fate.NONE, fate.TARGET - bonus)
        return float(sum(odds for result, odds in flips.items() if result >= needed))

    for pregen in (one for one in GAME.sheets.pregens(game.table) if not one.npc):
        hero = sheets.read(pregen.sheet, settings, old=None, budgeted=True)
        chances = [
            chance(level + one.value.value) for level in hero.attributes.values() for one in skills(hero)
        ]
        assert (round(mean(chances), 2), round(max(chances), 1)) in {(0.73, 0.9), (0.74, 0.9)}
