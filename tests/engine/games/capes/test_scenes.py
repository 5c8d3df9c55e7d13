"""Framing, casting, the order of a Page, overdraw, and how a Scene ends."""

import pytest

from engine.base.text import name_seats
from engine.games.capes.model import events, moves
from engine.games.capes.model.hints import HINTS
from engine.games.capes.rules import sessions
from engine.model import moves as shared
from engine.story.practice import Hinted
from tests.support.games.capes import AGAINST, ANN, BO, CY, DEE, FOR, CapesTable
from tests.support.menus import offered
from tests.support.tables import load_dice


def test_a_scene_starts_the_session_and_waits_for_everyones_character():
    game = CapesTable().play(CY, moves.Frame(setting="The pier", salt=77))
    assert (game.table.running, game.table.chance.salt) == (True, 77)
    assert game.asked("cast") == [ANN, BO, CY, DEE]
    game.play(ANN, moves.Cast(character="Echo")).play(BO, moves.Cast()).default(CY, "cast")
    assert "seat 1 plays Echo" in game.refusal(DEE, moves.Cast(character="Echo"))
    assert "no Actions until" in game.refusal(CY, moves.CreateGoal(name="Heist"))
    game.decline("cast", DEE)
    assert game.happened(events.ActionsBegan)[0].order == ("Cinder", "Echo", "Brine")
    assert "is under way" in game.refusal(CY, moves.Frame(setting="Elsewhere", salt=1))


@pytest.mark.parametrize("setting", [" ", "x" * 301])
def test_a_setting_has_limits(setting):
    assert "1 to 300 characters" in CapesTable().refusal(ANN, moves.Frame(setting=setting, salt=1))


def test_a_player_whose_character_was_taken_sits_out_by_default():
    game = CapesTable().play(ANN, moves.Frame(setting="The pier", salt=1))
    game.play(ANN, moves.Cast(character="Brine")).default(BO, "cast")
    assert game.table.scene.sitting_out == [BO]


def test_actions_go_round_from_a_starter_who_moves_each_page(game):
    assert "It is Brine's Action" in game.refusal(CY, moves.CreateGoal(name="Flood"))
    assert "not being asked" in game.refusal(CY, moves.Pass())
    orders = []
    for _ in range(4):
        game.decline("action").decline("opening")
        orders.append("".join(name[0] for name in game.happened(events.ActionsBegan)[0].order))
    assert orders == ["BCDA", "CDAB", "DABC", "ABCD"]


def test_an_extra_character_costs_a_token_at_the_start_of_a_page(game):
    game.table.tokens[CY] = 1
    assert "start of a Page" in game.refusal(CY, moves.Cast(character="Echo"))
    game.decline("action").decline("extra")
    assert "costs a Story Token" in game.refusal(BO, moves.Cast(character="Echo"))
    assert game.labels(CY, "opening")[1].startswith("Echo")
    game.play(CY, moves.Cast(character="Echo")).decline("opening")
    assert game.happened(events.ActionsBegan)[0].order == ("Brine", "Cinder", "Echo", "Dusk", "Aster")
    assert game.table.tokens_of(CY) == 0


def test_someone_with_tokens_may_start_a_scene_with_two_characters():
    game = CapesTable()
    game.table.tokens[BO] = 1
    assert game.framed().asked("opening") == [BO]
    game.play(BO, moves.Cast(character="Echo"))
    assert game.happened(events.ActionsBegan)[0].order == ("Aster", "Brine", "Echo", "Cinder", "Dusk")


def test_extra_actions_come_after_everyone_has_acted(game):
    game.table.tokens |= {ANN: 2, CY: 1}
    assert "after every character" in game.refusal(ANN, moves.ExtraAction())
    assert game.decline("action").asked("extra") == [ANN, CY]
    assert "you have none" in game.refusal(BO, moves.ExtraAction())
    game.decline("extra", CY).play(ANN, moves.ExtraAction())
    assert (game.asked("action"), game.asked("extra"), game.table.tokens_of(ANN)) == ([ANN], [], 1)
    assert game.play(ANN, moves.CreateGoal(name="Flood")).asked("extra") == [ANN, CY]
    assert game.decline("extra").page.number == 2


@pytest.mark.parametrize(("debt", "rolled", "left"), [(6, 2, [3, 2]), (6, 6, [5, 3]), (5, 2, [5, 3])])
def test_overdraw_rerolls_the_highest_allied_die_and_the_lower_value_stays(game, debt, rolled, left):
    game.play(BO, moves.CreateGoal(name="Flood"))
    game.lay([4], [6], Cinder=FOR).lay([6], [5, 3], "Flood", Cinder=AGAINST)
    game["Cinder"].debt = debt
    load_dice(game.table, rolled)
    game.decline("action")
    assert game.goal("Flood").dice == {FOR: [6], AGAINST: left}
    assert game.goal().dice == {FOR: [4], AGAINST: [6]}


def test_staked_debt_and_an_unallied_character_cause_no_overdraw(game):
    game["Brine"].debt, game["Dusk"].debt = 5, 9
    game.stake(BO, FOR, 3).decline("action")
    assert game.happened(events.Overdrawn) == []


def test_a_scene_ends_with_its_last_goal_and_the_next_player_frames(second):
    second["Aster"].debt, second["Aster"].used = 4, ["Bold"]
    second.table.tokens[DEE], second.table.inspirations[DEE] = 1, [3]
    second.lay([2], [1]).claim(ANN, FOR).decline("opening").decline("action").decline("extra")
    assert (second.table.scene, second.asked("frame")) == (None, [BO])
    assert (second["Aster"].debt, second["Aster"].used) == (4, [])
    assert (second.table.tokens_of(DEE), second.table.inspirations_of(DEE)) == (1, [3])
    assert "falls to seat 2" in second.refusal(ANN, moves.Frame(setting="Again", salt=2))
    assert [bool(offered(second, seat, "scene", "where")) for seat in (ANN, BO)] == [False, True]
    second.decline("frame", BO).play(CY, moves.Frame(setting="The roof", salt=2))
    second.play(DEE, moves.Cast(character="Aster"))
    assert (second["Aster"].seat, second["Aster"].debt, second.table.chance.salt) == (DEE, 4, 1)


def test_a_page_that_makes_no_goal_ends_the_scene():
    assert CapesTable().framed().decline("action").table.scene is None


@pytest.fixture
def quiet(game):
    """Page 3, after a Page 2 of passes, with two of Brine's Debt staked."""
    return game.stake(BO, FOR, 2).decline("action").decline("opening").decline("action")


def test_after_a_page_of_passes_all_may_agree_to_drop_the_goals(quiet):
    for seat in (ANN, BO, CY):
        quiet.play(seat, moves.DropGoals())
    assert "already agreed" in quiet.refusal(ANN, moves.DropGoals())
    quiet.play(DEE, moves.DropGoals())
    assert (quiet.table.scene, quiet["Brine"].debt) == (None, 2)


def test_one_player_who_plays_on_keeps_the_scene_going(quiet):
    quiet.play(ANN, moves.DropGoals()).claim(BO, FOR)
    assert ANN in quiet.asked("opening")
    assert "only if all agree" in quiet.refusal(CY, moves.DropGoals())


def test_a_forced_pass_is_not_a_choice(second):
    assert "everyone chose to pass" in second.refusal(ANN, moves.DropGoals())
    second.decline("opening").play(ANN, shared.Force()).decline("action")
    assert "everyone chose to pass" in second.refusal(ANN, moves.DropGoals())


def test_a_latecomer_holds_nothing_up_and_acts_last(game):
    game.play(5, shared.Join())
    assert (game.asked("cast"), game.asked("action")) == ([5], [BO])
    game.play(5, moves.Cast(character="Echo")).decline("action", BO, CY, DEE)
    assert game.asked("action") == [5]


def test_the_character_of_someone_who_left_can_be_taken_over(game):
    game.play(CY, shared.Leave()).play(5, shared.Join()).play(5, moves.Cast(character="Cinder"))
    assert game.decline("action", BO).asked("action") == [5]
    assert game.play(CY, shared.Join()).asked("cast") == [CY]


def test_a_scene_that_nobody_is_left_to_play_is_dropped(game):
    game.stake(BO, FOR, 1).play(5, shared.Join())
    for seat in (ANN, BO, CY, DEE):
        game.play(seat, shared.Leave())
    game.decline("cast", 5)
    assert (game.table.scene, game["Brine"].debt, game.asked("frame")) == (None, 1, [5])


def test_passing_asks_which_when_several_things_are_open(game):
    game.roll(BO, 3, die="for").decline("react", BO)
    assert "your reaction on Heist or your Action" in game.refusal(CY, moves.Pass())
    game.play(CY, moves.Pass(on="action"))
    assert (game.asked("action"), CY in game.asked("react")) == ([DEE], True)


def test_each_hint_comes_once_and_can_be_switched_off():
    game = CapesTable().framed().play(ANN, moves.CreateGoal(name="Heist"))
    assert [hint.text for hint in game.happened(Hinted)] == [HINTS["goal"]]
    assert game.play(BO, moves.CreateGoal(name="Flood")).happened(Hinted) == []
    assert game.set(hints="off").roll(CY, 3, die="for").happened(Hinted) == []


def test_a_second_character_cannot_be_that_of_someone_who_has_yet_to_pick():
    game = CapesTable().play(ANN, moves.Frame(setting="The pier", salt=1)).play(ANN, moves.Cast())
    game.table.tokens[ANN] = 1
    assert "seat 2 has yet to pick" in game.refusal(ANN, moves.Cast(character="Brine"))


def test_the_actor_is_asked_again_when_reactions_end_and_their_buttons_still_work(game):
    first = game.roll(BO, 3, die="for").ask(CY, "action")
    assert not game.decline("react", BO).ask(CY, "action").fresh
    again = game.decline("react").ask(CY, "action")
    assert (again.fresh, again.id) == (True, first.id)


def test_a_button_works_for_anyone_who_is_asked_the_same_thing(second):
    second.play(CY, shared.Leave()).play(CY, shared.Join())
    second.play(ANN, shared.Answer(prompt=second.ask(CY, "opening").id, key="pass"))
    assert second.asked("opening") == [BO, CY, DEE]


def test_an_action_that_was_missed_by_being_away_comes_last_and_only_once(game):
    game.play(BO, shared.Leave()).play(ANN, shared.Leave()).play(BO, shared.Join()).play(ANN, shared.Join())
    assert game.decline("action", CY, DEE).asked("action") == [BO]
    assert game.decline("action", BO).page.number == 2


def test_the_starter_moves_even_if_the_framer_sat_out():
    game = CapesTable().play(ANN, moves.Frame(setting="The pier", salt=1)).decline("cast", ANN)
    for seat in (BO, CY, DEE):
        game.default(seat, "cast")
    assert game.play(BO, moves.CreateGoal(name="Heist")).decline("action").page.starter == CY


def test_someone_who_answers_for_another_is_told_whose_question_it_is(game):
    assert game.refusal(CY, moves.Pass()).endswith("The table waits for seat 2 (Action).")
    assert "/table force" in game.refusal(ANN, moves.Pass())
    game["Aster"].abilities = game["Aster"].abilities[:2]
    game.roll(BO, 3, die="for").react(BO, 4)
    for seat in (ANN, BO):
        assert "is with seat 3 and seat 4" in game.refusal(seat, moves.React(ability="Nova"))
    game.table.tokens[DEE] = 1
    assert "That question is for seat 4" in game.decline("action").refusal(ANN, moves.ExtraAction())


def test_ending_a_session_lists_what_it_wipes(second):
    second.table.tokens[BO] = 2
    second.play(BO, moves.Cast(character="Echo")).claim(BO, FOR).decline("opening").stake(BO, FOR, 2)
    second.roll(BO, 3, "Bold").decline("action").play(BO, moves.ExtraAction(character="Brine"))
    assert [name_seats(line, "seat {}".format) for line in sessions.losses(second.table)] == [
        "Scene 1 ends. “Heist” will be dropped, unresolved.",
        "Staked Debt goes back: 2 to Brine.",
        "Claims lapse for seat 2.",
        "A roll is still being settled on “Heist”.",
        "Brine's extra Action is lost, and its Story Token is not returned.",
        "Story Tokens that seat 2 spent on extra characters are not returned.",
        "Check boxes clear for Brine.",
    ]
    returned = second.end_session().happened(events.DebtReturned)
    assert [(one.name, one.gained, one.debt) for one in returned] == [("Brine", 2, 2)]
