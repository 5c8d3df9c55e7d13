"""Rounds and turns. A game's `TurnOrder` ranks the characters, and this module tracks whose turn it is."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.base import limits
from engine.base.errors import AmbiguousError, RuleError
from engine.base.text import listing, split_list, who
from engine.model import events, moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.game import TurnOrder
from engine.model.prompts import TURN, PromptKey, Question, SuggestedAnswer
from engine.model.registry import game_of
from engine.model.table import NOBODY, AnyTable, Character, Rounds
from engine.model.telling import told

FIGHT_OVER = "fight over"
"""The kind of prompt that asks whether the rounds are over."""


def rules_of(table: AnyTable) -> TurnOrder[Any]:
    """The game's `TurnOrder` part. A game that has none refuses."""
    game = game_of(table)
    if game.turns is None:
        raise game.wrong_game_error()
    return game.turns


def require_may_start(table: AnyTable, seat: int) -> None:
    table.require_host_or_gm(seat, "start rounds")
    table.require_session()
    if table.rounds:
        raise RuleError(f"Round {table.rounds.number} is under way. To draw a new order, /turn stop first.")
    needs_none = rules_of(table).themself and table.seats != [table.gm]
    if not (needs_none or any(table.can_act(character) for character in table.characters.values())):
        raise RuleError("Nobody can take a turn yet. Players need a character: /character pregen.")


@handler
def start(table: AnyTable, seat: int, move: moves.StartRounds) -> Iterator[Event]:
    require_may_start(table, seat)
    if rules_of(table).themself and not move.characters:
        for player in in_scene(table):
            if player != table.gm and not table.played_by(player):
                _as_themself(table, player)
    characters = _fighters(table, move)
    members = [character.id for character in characters]
    bystanders = [other for other in table.characters if other not in members]
    table.rounds = Rounds(members=members, bystanders=bystanders, began=table.move, thread=table.here.thread)
    yield from rules_of(table).line_up(table, characters)
    if move.order:
        reorder(table, move.order)
    if idle := [other for other in in_scene(table) if other != table.director and not table.played_by(other)]:
        yield events.LeftOut(seats=tuple(idle))


def _as_themself(table: AnyTable, seat: int) -> Character:
    """Give a player who has no character someone to take their turns, for as long as the rounds last."""
    themself = rules_of(table).themself
    if themself is None:
        raise RuleError(f"{who(seat)} needs a character to take a turn: /character pregen.")
    table.require_room_for_character()
    character = themself(seat)
    table.characters_made += 1
    character.id = table.characters_made
    table.characters[character.id] = character
    return character


def in_scene(table: AnyTable) -> list[int]:
    """The seats that are in the scene where this move is being made: those of its thread, or else all."""
    return [seat for seat in table.threads[table.here.thread].seats if seat in table.seats] or table.seats


def _fighters(table: AnyTable, move: moves.StartRounds) -> list[Character]:
    def named(names: str | None) -> set[int]:
        return {table.character(name).id for name in split_list(names or "")[: limits.CHARACTERS]}

    elsewhere = set(table.seats) - set(in_scene(table))
    usual = {one.id for one in table.characters.values() if one.npc or one.seat not in elsewhere}
    chosen = ((named(move.characters) or usual) | named(move.order)) - named(move.without)
    fighters = [one for one in table.characters.values() if one.id in chosen]
    if not any(map(table.can_act, fighters)):
        raise RuleError("That leaves nobody who can take a turn. Name who fights in the characters option.")
    return fighters


def require_may_stop(table: AnyTable, seat: int) -> None:
    table.require_host_or_gm(seat, "stop rounds")
    require_rounds(table)


@handler
def stop(table: AnyTable, seat: int, _move: moves.StopRounds) -> Iterator[Event]:
    require_may_stop(table, seat)
    yield from _in_rounds(table, _stop(table, nobody_left=False))


def _in_rounds(table: AnyTable, happened: Iterable[Event]) -> Iterable[Event]:
    """Tell a change to the order where the rounds are being played."""
    return told(table, require_rounds(table).place, happened)


def _stop(table: AnyTable, *, nobody_left: bool) -> Iterator[Event]:
    table.rounds = None
    yield events.RoundsStopped(nobody_left=nobody_left)
    yield from rules_of(table).end_rounds(table)


@handler
def end(table: AnyTable, seat: int, move: moves.EndTurn) -> Iterator[Event]:
    require_rounds(table)
    character = table.acting(seat, move.character)
    _require_has_turn(table, character)
    yield from finish(table, character)


def _require_has_turn(table: AnyTable, character: Character) -> None:
    table.require_turn(character)
    if not table.has_turn(character):
        raise RuleError(f"{character.name} is not in the fight, and so has no turn to end.")


def skippable(table: AnyTable, seat: int) -> list[Character]:
    """The characters whom the round is waiting for. Only the host or the GM may skip them."""
    table.require_host_or_gm(seat, "skip a turn")
    return [table.characters[member] for member in require_rounds(table).awaited]


@handler
def skip(table: AnyTable, seat: int, move: moves.SkipTurn) -> Iterator[Event]:
    awaited, rounds = skippable(table, seat), require_rounds(table)
    if not move.character and len(awaited) > 1:
        names = listing((character.name for character in awaited), "or")
        raise AmbiguousError(f"Skip {names}? Say which with the character option.")
    character = table.character(move.character) if move.character else awaited[0]
    if character.id in rounds.undecided:
        rounds.undecided.remove(character.id)
        skipped = events.TurnEnded(name=character.name, skipped=True)
        yield from _in_rounds(table, [table.acts(character), skipped])
    else:
        _require_has_turn(table, character)
        yield from _in_rounds(table, finish(table, character, skipped=True))


def finish(table: AnyTable, character: Character, *, skipped: bool = False) -> Iterator[Event]:
    """End a character's turn. `advance` starts the next one, once the move is over."""
    yield table.acts(character)
    require_rounds(table).active.remove(character.id)
    if table.pacing.handed.get(character.id) == "turn":
        del table.pacing.handed[character.id]
    yield events.TurnEnded(name=character.name, skipped=skipped, plural=character.plural)
    yield from rules_of(table).end_turn(table, character)


def addable(table: AnyTable, seat: int, typed: str | None) -> Character:
    """Find a character whom this seat may put in the order."""
    table.require_host_or_gm(seat, "put a character in the order")  # For a player it would be a free redraw.
    character: Character = table.character(typed)
    table.require_played(character)
    if character.id in require_rounds(table).members:
        raise RuleError(f"{character.name} is already in the order. /table status shows it.")
    return character


@handler
def add(table: AnyTable, seat: int, move: moves.AddToOrder) -> Iterator[Event]:
    typed = move.character
    if move.player is not None and not typed:
        require_rounds(table)
        played = table.played_by(table.require_seated(move.player)) or [_as_themself(table, move.player)]
        typed = table.acting(move.player, None, played).ref
    if not typed:
        raise RuleError("Say who joins the order, in the character or the player option.")
    yield from _in_rounds(table, _join(table, addable(table, seat, typed)))


def removable(table: AnyTable, seat: int, typed: str | None) -> Character:
    """Find a character whom this seat may take out of the order."""
    character: Character = table.character(typed) if typed else table.acting(seat, None)
    if table.player_of(character) != seat:
        table.require_host_or_gm(seat, "take someone else's character out of the order")
    if character.id not in require_rounds(table).members:
        raise RuleError(f"{character.name} is not in the order. The host puts them in with /turn add.")
    return character


@handler
def remove(table: AnyTable, seat: int, move: moves.RemoveFromOrder) -> Iterator[Event]:
    character = removable(table, seat, move.character)
    if table.has_turn(character):
        yield from finish(table, character)
    require_rounds(table).drop(character.id)
    yield events.LeftOrder(place=require_rounds(table).place, name=character.name)


def enter(table: AnyTable, character: Character) -> Iterator[Event]:
    """Put a newcomer in the order, if rounds are running where they arrive."""
    if table.rounds and table.threads.reachable(table.rounds.place) == table.here:
        yield from _join(table, character)
    elif table.rounds:
        table.rounds.bystanders.append(character.id)


def _join(table: AnyTable, character: Character) -> Iterator[Event]:
    """Give a character a place in the order. They act this round unless that place has passed."""
    rounds = require_rounds(table)
    rounds.drop(character.id)
    rounds.members.append(character.id)
    yield from rules_of(table).line_up(table, [character])
    order = [one.id for one in current_order(table)]
    in_time = not rounds.active or order.index(character.id) > order.index(rounds.active[0])
    if in_time:
        enqueue(table, character)
    yield events.JoinedOrder(entry=place(table, character), this_round=in_time, plural=character.plural)


def enqueue(table: AnyTable, character: Character) -> None:
    """Give a character a turn in what is left of the round, at their place in the order."""
    queue = require_rounds(table).queue
    order = [one.id for one in current_order(table)]
    lower = (index for index, other in enumerate(queue) if order.index(other) > order.index(character.id))
    queue.insert(next(lower, len(queue)), character.id)


def advance(table: AnyTable) -> Iterator[Event]:
    """Start turns and rounds, skipping those who cannot act, until the round is waiting for someone."""
    while rounds := table.rounds:
        able = {member for member in rounds.members if table.can_act(table.characters[member])}
        for unable in [member for member in rounds.active if member not in able]:
            rounds.active.remove(unable)  # Their going down or leaving has been told already.
            yield from rules_of(table).end_turn(table, table.characters[unable])
        rounds.undecided = [member for member in rounds.undecided if member in able]
        yield from _watch_sides(table, rounds, able)
        if rounds.awaited or (able and rounds.sides == "one left"):
            return
        if not able:
            yield from _stop(table, nobody_left=True)
        elif able.intersection(rounds.queue):
            yield from _begin_block(table, rounds, able)
        else:
            if rounds.number:
                yield from rules_of(table).next_round(table)
            yield _begin_round(table, rounds, able)


def _watch_sides(table: AnyTable, rounds: Rounds, able: set[int]) -> Iterator[Event]:
    """Notice when a side is beaten. No new turn then begins until the director says whether to go on."""
    standing = {table.characters[member].npc for member in able}
    if len(standing) == 2:
        rounds.sides = "both"
    elif standing and rounds.sides == "both":
        rounds.sides = "one left"
        yield events.SideDown(npcs=True not in standing)


def fight_over_question() -> Question:
    stopping = moves.StopRounds()
    answers = [
        SuggestedAnswer("stop", "Stop rounds", stopping, quick=True),
        SuggestedAnswer("on", "Carry on", moves.FightOn(), quick=True),
    ]
    text = "one side has nobody standing. Are the rounds over?"
    return Question("end of the fight", text, answers, stopping, call="Are the rounds over?")


@handler
def fight_on(table: AnyTable, seat: int, _move: moves.FightOn) -> Iterator[Event]:
    table.require_director(seat, "go on with the rounds")
    require_rounds(table).sides = "one"
    yield events.FoughtOn()


def _begin_round(table: AnyTable, rounds: Rounds, able: set[int]) -> Event:
    order = current_order(table)
    rounds.number += 1
    if able <= set(rounds.holding):  # Otherwise nobody would have a turn.
        rounds.holding = []
    rounds.undecided = [one.id for one in order if one.id in able and rules_of(table).picks_place(table, one)]
    rounds.queue = [one.id for one in order if one.id not in (*rounds.undecided, *rounds.holding)]
    places = tuple(place(table, one) for one in order if one.id in able)
    return events.RoundBegan(number=rounds.number, order=places)


def _begin_block(table: AnyTable, rounds: Rounds, able: set[int]) -> Iterator[Event]:
    """Start the next turn and, in `blocks` order, those of the allies right behind it."""
    first, *rest = (table.characters[member] for member in rounds.queue if member in able)
    block = [first]
    for character in rest:
        if table.settings.turn_order == "strict" or character.npc != first.npc:
            break
        block.append(character)
    rounds.active = [character.id for character in block]
    rounds.queue = rounds.queue[rounds.queue.index(block[-1].id) + 1 :]
    rounds.blocks_begun += 1
    for character in block:
        yield from rules_of(table).begin_turn(table, character)


def current_order(table: AnyTable) -> list[Character]:
    """Everyone in the turn order, first to last. It has nothing to do with a player's standing orders.

    Any order that the host has set is kept. Each other character goes just ahead of the first whom they
    outrank.
    """
    rounds = require_rounds(table)
    ranks = {member: rules_of(table).rank(table, table.characters[member]) for member in rounds.members}
    order = list(rounds.order)
    for member in [member for member in rounds.members if member not in order]:
        lower = (index for index, other in enumerate(order) if ranks[other] > ranks[member])
        order.insert(next(lower, len(order)), member)
    return [table.characters[member] for member in order]


def reorder(table: AnyTable, names: str) -> None:
    """Put the named characters first. The others follow in the order that they had."""
    rounds = require_rounds(table)
    named = [in_order(table, name).id for name in split_list(names)[: limits.CHARACTERS]]
    rounds.order_lapses = rounds.order_lapses if rounds.order else rounds.number > 0
    rounds.order = list(dict.fromkeys([*named, *(one.id for one in current_order(table))]))
    rounds.queue.sort(key=rounds.order.index)


def in_order(table: AnyTable, typed: str) -> Character:
    """Find a character who is in the turn order, or refuse."""
    character: Character = table.character(typed)
    if character.id not in require_rounds(table).members:
        raise RuleError(f"{character.name} is not in the order. Put them in with /turn add.")
    return character


def question(character: Character, text: str, *, blocked: bool = False) -> Question:
    """The question for a turn whose only suggested answer is to end it. `blocked` is as in `Question`."""
    ending = moves.EndTurn(character=character.ref)
    answers = [SuggestedAnswer("end", "End turn", ending, quick=True)]
    return Question("turn", text, answers, default=ending, open_ended=True, blocked=blocked)


def place(table: AnyTable, character: Character) -> events.TurnPlace:
    return events.TurnPlace(name=character.name, note=rules_of(table).note(table, character))


def prompt_keys(table: AnyTable) -> Iterator[PromptKey]:
    """While the director is asked whether the fight is over, nobody is kept to a turn."""
    if (rounds := table.rounds) and rounds.sides == "one left":
        yield PromptKey(FIGHT_OVER, table.director, NOBODY, rounds.began)
    elif rounds:
        yield from (table.prompt_key(TURN, member, rounds.blocks_begun) for member in rounds.active)


def require_rounds(table: AnyTable) -> Rounds:
    if table.rounds is None:
        raise RuleError(
            "There are no turns just now, so anyone may act. The host begins rounds with /turn start."
        )
    return table.rounds
