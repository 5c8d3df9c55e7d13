"""Fights, Scenes and practice games that stand-ins play out, straight through the engine."""

import random
from typing import NamedTuple

from engine import play
from engine.games.capes.model import script
from engine.games.capes.model.events import SceneEnded
from engine.games.capes.model.moves import Frame
from engine.model import events, moves
from engine.model.practice import LEARNER
from engine.model.registry import game_named
from engine.rules import turns
from engine.rules.encounters import StartEncounter
from engine.stand_ins import playing
from engine.story import practice
from tests.support.tables import GM, NOW

MOST_ROUNDS = 15
MOST_MOVES = 1500
"""A fight or a Scene that lasts longer than either has stalled."""


class Fight(NamedTuple):
    won: bool
    rounds: int
    stalled: bool
    leader_acted: bool
    """Whether the first of the cast, who is any boss, did more on a turn than end it."""


def party(game, heroes, seed):
    """A table with a session running. The seed picks the ready-made heroes, as well as the cards."""
    table = play.open_table(game, gm=None, pace="daily", seed=f"balance {seed}", now=NOW).table
    names = [one.name for one in game_named(game).sheets.pregens(table) if not one.npc]
    seats = range(1 + bool(table.gm), 1 + bool(table.gm) + heroes)
    for seat, name in zip(
        seats, random.Random(seed).sample(names, heroes) if names else [None] * heroes, strict=True
    ):
        if seat not in table.seats:
            table = play.apply(table, seat, moves.Join(), NOW).table
        table = play.apply(table, seat, moves.TakePregen(name=name), NOW).table
    return play.apply(table, table.host, moves.StartSession(salt=seed), NOW).table


def next_move(table, attacks=None):
    """The first prompt that a stand-in would answer, and its move. `attacks` limits only the heroes."""
    for prompt in table.prompts.open:
        allowed = None if prompt.key.seat == table.gm else attacks
        if not prompt.quiet and (move := playing.choose(table, prompt, allowed)):
            return prompt, move
    return None, None


def fight(game, encounter, heroes, seed, attacks=None, watch=lambda seat, move, outcome: None):
    table = play.apply(party(game, heroes, seed), GM, StartEncounter(name=encounter), NOW).table
    leader, acted = min(one.id for one in table.characters.values() if one.npc), False
    for _ in range(MOST_MOVES):
        if any(one.key.kind == turns.FIGHT_OVER for one in table.prompts.open) or not table.rounds:
            won = any(not hero.down for hero in table.party)
            return Fight(won, table.rounds.number if table.rounds else MOST_ROUNDS, False, acted)
        prompt, move = next_move(table, attacks)
        if move is None or table.rounds.number > MOST_ROUNDS:
            break
        outcome = play.apply(table, prompt.key.seat, move, NOW)
        watch(prompt.key.seat, move, outcome)
        is_action = not isinstance(move, moves.Answer | moves.EndTurn)
        acted |= is_action and any(
            isinstance(one, events.Acts) and one.character == leader for one in outcome.events
        )
        table = outcome.table
    return Fight(False, table.rounds.number if table.rounds else MOST_ROUNDS, True, acted)


class Scene(NamedTuple):
    pages: int
    stalled: bool


def scene(players, seed, watch=lambda seat, move, outcome: None):
    """Play one Scene of Capes, with random characters. Giving up on a Goal counts as a stall."""
    table = party("capes", players, seed)
    table = play.apply(table, table.host, Frame(setting=script.SETTING, salt=seed), NOW).table
    for _ in range(MOST_MOVES):
        page, (prompt, move) = table.scene.page, next_move(table)
        if move is None or page.number > MOST_ROUNDS:
            break
        outcome = play.apply(table, prompt.key.seat, move, NOW)
        watch(prompt.key.seat, move, outcome)
        table = outcome.table
        if table.scene is None:
            dropped = any(isinstance(one, SceneEnded) and one.dropped for one in outcome.events)
            return Scene(page.number, dropped)
    return Scene(page.number, True)


class Practised(NamedTuple):
    moves: int
    """How many the learner made."""
    longest_wait: int
    """The most moves that stand-ins made in a row."""
    won: bool
    finished: bool


def practise(game, seed, watch=lambda seat, outcome: None):
    """Play a practice game, with a stand-in's choices for the learner too."""
    table, made, longest = play.open_practice(game, seed=f"practice {seed}", now=NOW).table, 0, 0
    for _ in range(MOST_MOVES):
        if played := playing.play_next(table, NOW):
            seat, outcome = played
        elif move := _learners_move(table, seed):
            seat, outcome, made = LEARNER, play.apply(table, LEARNER, move, NOW), made + 1
        else:
            break
        watch(seat, outcome)
        table, longest = outcome.table, max(longest, outcome.table.pacing.unwatched)
    return Practised(made, longest, not any(one.down for one in table.played_by(LEARNER)), table.closed)


def _learners_move(table, seed):
    for prompt in table.prompts.open:
        if prompt.key.kind == practice.HERO:
            return moves.Answer(
                prompt=prompt.id, key=random.Random(seed).choice(practice.hero_question(table).answers).key
            )
        if prompt.key.seat == LEARNER and not prompt.quiet and (move := playing.choose(table, prompt)):
            return move
    return None
