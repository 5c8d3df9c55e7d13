"""Pairing a resolved Goal's winning dice with its losing dice, and the Inspirations that come of it."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from engine.base.errors import InvalidError
from engine.base.names import without_note
from engine.base.text import listing, quote, whole_number
from engine.games.capes.model import dice

MARGIN = 2
"""A die must beat its partner by this much to give an Inspiration."""
MOST_PAIRINGS = 25
NO_DIE = 0
_PAIRING_SIGNS = "-−–—:/>&+()."
_PAIRING_WORDS = {"with", "to", "v", "vs", "against"}


class Pairing(NamedTuple):
    """One way to pair the dice. The resolver gets the Inspirations in `mine`, and opponents `theirs`."""

    pairs: tuple[tuple[int, int], ...]
    """The winning die and the losing one, either of which may be `NO_DIE`."""
    mine: tuple[int, ...] = ()
    theirs: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join(f"{winner}-{loser}" for winner, loser in self.pairs)

    @property
    def result(self) -> str:
        theirs = f"; opponents {listing(self.theirs)}" if self.theirs else ""
        return f"you get {listing(self.mine) or 'none'}{theirs}"

    @property
    def worth(self) -> tuple[int, int, tuple[int, ...]]:
        """How good it is for the resolver: by their lead in Inspirations, their total, then their highest."""
        return sum(self.mine) - sum(self.theirs), sum(self.mine), self.mine

    def adding(self, winner: int, loser: int, unpaired: int) -> "Pairing":
        lead = (winner or unpaired) - (loser or unpaired)
        mine = (*self.mine, lead) if winner and lead >= MARGIN else self.mine
        theirs = (*self.theirs, -lead) if loser and -lead >= MARGIN else self.theirs
        return Pairing(((winner, loser), *self.pairs), _descending(mine), _descending(theirs))


def _descending(values: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(values, reverse=True))


def _padded(dice: tuple[int, ...], others: tuple[int, ...]) -> tuple[int, ...]:
    return dice + (NO_DIE,) * (len(others) - len(dice))


@lru_cache(maxsize=256)
def best(winners: tuple[int, ...], losers: tuple[int, ...], unpaired: int) -> list[Pairing]:
    """The pairings that give different Inspirations, the best for the resolver first."""
    ours = _padded(winners, losers)

    @cache
    def finish(left: tuple[int, ...]) -> list[Pairing]:
        """Pair the losing dice that are left with as many of the last winning ones."""
        if not left:
            return [Pairing(())]
        found: dict[object, Pairing] = {}
        for place in map(left.index, dict.fromkeys(left)):
            for rest in finish(left[:place] + left[place + 1 :]):
                pairing = rest.adding(ours[-len(left)], left[place], unpaired)
                found.setdefault((pairing.mine, pairing.theirs), pairing)
        return sorted(found.values(), key=lambda pairing: pairing.worth, reverse=True)[:MOST_PAIRINGS]

    return finish(_padded(losers, winners))


def read(typed: str, winners: tuple[int, ...], losers: tuple[int, ...], unpaired: int) -> Pairing:
    """Read a pairing like `5-2 3-0`. Dice that are left over need not be named."""
    refusal = InvalidError(
        f"{quote(typed)} does not pair your {listing(winners)} with their {listing(losers)}. "
        f"Write each winning die before its partner, as in “{best(winners, losers, unpaired)[0]}”."
    )
    words = [one for one in dice.words(without_note(typed), _PAIRING_SIGNS) if one not in _PAIRING_WORDS]
    try:
        numbers = [NO_DIE if word == "none" else whole_number(word) for word in words]
    except InvalidError:
        raise refusal from None
    ours, theirs = Counter(_padded(winners, losers)), Counter(_padded(losers, winners))
    ours.subtract(numbers[::2])
    theirs.subtract(numbers[1::2])
    spare = list(zip(ours.elements(), theirs.elements(), strict=False))
    if len(numbers) % 2 or -ours or -theirs or any(NO_DIE not in pair for pair in spare):
        raise refusal
    pairing = Pairing(())
    for winner, loser in reversed([*zip(numbers[::2], numbers[1::2], strict=True), *spare]):
        pairing = pairing.adding(winner, loser, unpaired)
    return pairing
