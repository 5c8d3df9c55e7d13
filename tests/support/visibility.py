"""Whether each stored field is public or secret. A field that is in neither list fails a test.

A view shows a field unless something hides it: `Table.seen_by`, `Table.shown` or `Character.mask`. So
decide here, and `check_view` then holds every view in random play to that decision.
"""

from functools import cache
from importlib import import_module
from typing import NamedTuple, get_args

from pydantic import BaseModel

from engine.model.settings import TableSettings
from engine.model.table import NOBODY, Character
from engine.play.views import view_for


class Fields(NamedTuple):
    """The names of one model's fields, separated by spaces and sorted by who may see them."""

    public: str = ""
    secret: str = ""
    """Hidden from an onlooker. On a character, that holds only for an NPC."""
    partly_secret: str = ""
    """Hidden in part, or for a while. Each needs a test of its own."""


SHARED = {
    "Table": Fields(
        "format game move now closed seats seats_made host gm settings characters characters_made "
        "session running chance rounds prompts proposals calls pacing vacant threads "
        "departed placed retired premise spotlights practice clocks played together",
        secret="off_stage notes",
        partly_secret="piles decks last scene_titles narrations walk_ons",
    ),
    "Character": Fields("id name npc seat"),
    "Chance": Fields(secret="seed salt counter"),
    "Rounds": Fields(
        "number members undecided queue active began blocks_begun order order_lapses holding "
        "thread bystanders sides"
    ),
    "Prompts": Fields("open made"),
    "Prompt": Fields("id key asked move pings lapses place outsider cover optional quiet stand_in"),
    "Place": Fields("thread only check"),
    "Threads": Fields("known"),
    "Thread": Fields("private seats gone"),
    "Premise": Fields("title text"),
    "OwedNarration": Fields("move seat what quiet"),
    "Practice": Fields("stand_ins beats_played hinted"),
    "Clock": Fields("name value size"),
    "NamedDeck": Fields("id name ordered reversals", partly_secret="faces piles reversed"),
    "Together": Fields("move caller purpose deck seats excused passes"),
    "Cover": Fields("owner player hand"),
    "Proposal": Fields("seat character name changes"),
    "Call": Fields("move check name number"),
    "Pacing": Fields(
        "away covers nudged missed offered_orders last_moves paused abandoned lap idle handed unwatched",
        secret="orders",
    ),
    "Step": Fields("move seat what seen blind final place by_stand_in"),
    "Rating": Fields("current permanent"),
    "Term": Fields("label value against card"),
}
"""The fields of every game. Each game's own are in its harness, in `tests.support.games`."""


@cache
def declared(game, model):
    """A model's three sets of fields, in the order of `Fields`, with those of its bases."""
    known = SHARED | import_module(f"tests.support.games.{game}").FIELDS
    entries = [known[base.__name__] for base in model.__mro__ if base.__name__ in known]
    return [set(" ".join(names).split()) for names in zip(Fields(), *entries, strict=True)]


def stored_fields(model):
    return {name: field for name, field in model.model_fields.items() if not field.exclude}


def models_in(kind):
    """Every model that a stored type can hold, apart from settings, which anyone can list."""
    if isinstance(kind, type) and issubclass(kind, BaseModel) and not issubclass(kind, TableSettings):
        yield kind
        for field in stored_fields(kind).values():
            yield from models_in(field.annotation)
    for argument in get_args(kind):
        yield from models_in(argument)


def check_view(table):
    """An onlooker sees each public field as it is, and no secret field that holds anything."""
    _compare(table.game, table, view_for(table, NOBODY).table)


def _compare(game, true, seen):
    if isinstance(true, BaseModel) and not isinstance(true, TableSettings):
        public, secret, _ = declared(game, type(true))
        if isinstance(true, Character) and not true.npc:
            public, secret = public | secret, set()
        for name in public:
            _compare(game, getattr(true, name), getattr(seen, name))
        for name in secret:
            assert getattr(seen, name) != getattr(true, name) or _is_blank(true, name), (
                type(true),
                name,
            )
    elif isinstance(true, dict | list):
        for key in true if isinstance(true, dict) else range(len(true)):
            _compare(game, true[key], seen[key])
    else:
        assert seen == true


def _is_blank(model, name):
    value = getattr(model, name)
    return not value or value == type(model).model_fields[name].get_default(call_default_factory=True)
