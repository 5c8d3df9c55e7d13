"""The bot keeps a table in memory from move to move. That must make no difference to play."""

from dataclasses import fields, is_dataclass

from pydantic import BaseModel

from engine import asking


def parts(thing, path="table"):
    """Everything in a table, each with the way to it."""
    yield path, thing
    if isinstance(thing, BaseModel):
        inside = vars(thing).items()
    elif is_dataclass(thing):
        inside = [(field.name, getattr(thing, field.name)) for field in fields(thing)]
    elif isinstance(thing, dict):
        inside = [(f"{type(key).__name__} {key}", value) for key, value in thing.items()]
    else:
        inside = enumerate(thing) if isinstance(thing, list | tuple) else ()
    for name, part in inside:
        yield from parts(part, f"{path}.{name}")


def changeable(table):
    """The ways to each part that a move could change, by its identity."""
    found = {}
    for path, part in parts(table):
        if type(part).__hash__ is None:
            found.setdefault(id(part), []).append(path)
    return found


def check_as_if_read(table):
    """It is what reading it would give, down to types and order, and no part of it is in two places."""

    def shape(one):
        return [(path, type(part)) for path, part in parts(one)]

    read = table.clone()
    assert (table, shape(table)) == (read, shape(read)), set(shape(table)) ^ set(shape(read))
    doubled = [paths for paths in changeable(table).values() if len(paths) > 1]
    assert not doubled, doubled


def check_outcome(outcome):
    """Its table, and the questions that it hands on, are those that a reader would find."""
    check_as_if_read(outcome.table)
    assert outcome.questions == ({} if outcome.table.closed else asking.questions(outcome.table))


def check_apart(table, other):
    """Two tables that have had the same moves took nothing changeable from the same place."""
    theirs = changeable(other)
    shared = [paths for part, paths in changeable(table).items() if part in theirs]
    assert not shared, shared
