"""What must hold in every game, for the state machines to check after each move."""

import pytest

from engine import play
from engine.base.errors import RuleError, StaleError
from engine.cards.audit import Audited
from engine.cards.card import in_hand_order
from engine.cards.deck import DECK
from engine.cards.verify import verify
from engine.model import moves
from engine.model.events import SeedRevealed
from engine.model.prompts import TURN
from engine.play import campaign, waiting
from engine.play.views import view_for
from engine.rules import adjust, orders
from engine.story.posts import Posted
from tests.support.tables import NOW


def game_state(table):
    return table.model_dump(exclude={"prompts", *table.never_rewound})


def check_undo(before, seat, move, outcome, **where):
    """Undo restores the game, the move then draws the same again, and no old button answers anything."""
    after = outcome.table
    undo = moves.Undo(earlier=(before,))
    if after.last.move != after.move:
        assert move.outside_game
        was = game_state(before)
        may_change = ("now", "spotlights", "narrations", "placed") if isinstance(move, Posted) else ("now",)
        assert game_state(after) | {name: was[name] for name in may_change} == was
        return
    if after.last.final:
        with pytest.raises(RuleError, match=r"never crosses|closed"):
            play.apply(after, after.host, undo, NOW)
        return
    undone = play.apply(after, after.host, undo, NOW).table
    assert game_state(undone) == game_state(before)
    assert [prompt.key for prompt in undone.prompts.open] == [prompt.key for prompt in before.prompts.open]
    for old in (*before.prompts.open, *after.prompts.open):
        with pytest.raises(StaleError):
            play.apply(undone, old.key.seat, moves.Answer(prompt=old.id, key="pass"), NOW)
    renewed = {old.id: new.id for old, new in zip(before.prompts.open, undone.prompts.open, strict=True)}
    if isinstance(move, moves.Answer):
        move = move.model_copy(update={"prompt": renewed[move.prompt]})
    elif isinstance(move, moves.TimeOut):
        move = moves.TimeOut(prompts=tuple(map(renewed.get, move.prompts)))
    # A host who was away has come back by undoing, and taken their questions back from their cover.
    undone.pacing = before.pacing
    undone.prompts.open = [old.model_copy(update={"id": renewed[old.id]}) for old in before.prompts.open]
    assert chance_in(play.apply(undone, seat, move, NOW, **where)) == chance_in(outcome)


def chance_in(outcome):
    """Ids never rewind, so a pile or a card that is named after something new may differ in that."""
    return [
        (record.kind, getattr(record, "value", None), [card.code for card in getattr(record, "cards", ())])
        for record in outcome.records
    ]


def check_ending(table, audited):
    """The session can end here, its audit file adds up, and the campaign can move on without loss."""
    if table.closed or not table.running:
        return
    end = moves.EndSession(session=table.session, seed="next", audited=tuple(audited))
    outcome = play.apply(table, table.host, end, NOW)
    check_audit(table, outcome)
    check_export(outcome.table)


def check_audit(before, outcome):
    """The audit file that this move published adds up."""
    (revealed,) = (event for event in outcome.events if isinstance(event, SeedRevealed))
    verify(revealed.audit.encode(), before.chance.commitment)


def check_export(table):
    """A campaign that is between sessions can move on without loss."""
    if any(prompt.lapses for prompt in table.prompts.open):
        table = play.apply(table, table.host, moves.Force(), NOW).table
    exported = campaign.export(view_for(table, table.director), {})
    moved = campaign.reopen(campaign.read(exported.write().encode()), seed="moved", now=NOW).table
    assert campaign.export(view_for(moved, moved.director), {}) == exported


def check_secrets(table, seat, cover=None):
    """This seat's view holds no seed, no order of a deck, and nobody else's cards, sheet or notes."""
    view = view_for(table, seat, cover=cover)
    seen, holder = view.table, (cover.owner if cover.hand else None) if cover else seat
    assert seen.chance.seed == ""
    for name, pile in seen.piles.items():
        kind, _, whose = name.partition(":")
        assert kind not in {"hand", "down", "sealed", "buried"} or whose.partition(":")[0] == str(holder), (
            name
        )
        assert kind != DECK or pile == in_hand_order(pile)
    for deck in seen.decks:
        own = {"discards", f"hand:{holder}", f"down:{holder}"}
        assert all(name in own or name.startswith("up:") for name in deck.piles)
        assert {*deck.faces, *deck.reversed} == {card for pile in deck.piles.values() for card in pile}
    assert seen.pacing.orders.keys() <= {seat}
    assert not seen.scene_titles.keys() & set(table.threads.closed_to(seat))
    if cover or seat != table.director:
        assert all(one.masked for one in seen.characters.values() if one.npc)
        assert not seen.off_stage
        assert not seen.notes


def check_defaults(table):
    """If nobody moves, the defaults answer every prompt but a turn."""
    for _ in range(100):
        lapsing = [one.key for one in table.prompts.open if one.key.kind != TURN and one.lapses]
        if not lapsing:
            return
        table = play.apply(table, lapsing[0].seat, waiting.question(table, lapsing[0]).default, NOW).table
    raise AssertionError("The defaults never answered every prompt")


def audited(outcome):
    return Audited(move=outcome.table.move, records=outcome.records)


def some_adjustment(table, rng, values):
    player = rng.choice(table.seats or [1])
    adjustables = list(adjust.adjustables(table, table.host, player))
    special = [
        adjustable
        for adjustable in adjustables
        if not (adjustable.character and adjustable.character.has_sheet)
    ]
    adjustable = rng.choice(rng.choice([adjustables, special, special]) or [None])
    names = [one.name for one in table.characters.values()]
    value = rng.choice(["0", "1", "3", "+1", "-1", "none", *values, *rng.sample(names, min(3, len(names)))])
    return moves.Adjust(what=adjustable.id if adjustable else "nothing", value=value, player=player)


def some_pacing(table, rng):
    """A seat and its move: a deadline, an absence, a pause, the host's force or a standing order."""
    seat = rng.choice(table.seats or [1])
    late = tuple(prompt.id for prompt in table.prompts.open if rng.random() < 0.7)
    given = [
        (seat, moves.SetOrder(order=order.id, value=rng.choice(orders.choices(order)).id))
        for order in (choice.value for choice in orders.available(table, seat))
    ]
    return rng.choice(
        [
            *[(0, moves.TimeOut(prompts=late))] * 3,
            (seat, moves.Away(back=seat in table.pacing.away)),
            (seat, moves.Nudge()),
            (table.host, moves.Resume() if table.pacing.paused else moves.Pause()),
            (table.host, moves.Force(player=seat)),
            *given,
        ]
    )
