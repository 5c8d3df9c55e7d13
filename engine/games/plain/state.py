"""What a plain table stores, besides what every table does."""

from typing import ClassVar, Literal, Self

from pydantic import Field

from engine.cards.card import Card
from engine.games.plain.settings import PlainSettings
from engine.model.table import Character, Table

Draws = Literal["one", "best of 2", "best of 3", "worst of 2"]

INITIATIVE = "initiative"
"""The pile of the cards that are out for this round."""


class Persona(Character):
    """A plain table's character: a name, whatever notes their player likes, and what play has given them."""

    notes: str = ""
    tokens: dict[str, int] = {}
    conditions: list[str] = []
    draws: Draws = "one"
    """How many cards they are dealt for initiative, and which they keep."""
    quick: bool = False
    """Whether they draw again on a card of 5 or lower."""

    def take_over_from(self, old: Self) -> None:
        super().take_over_from(old)
        self.tokens, self.conditions, self.draws, self.quick = (
            old.tokens,
            old.conditions,
            old.draws,
            old.quick,
        )

    def mask(self) -> Self:
        """Hide an NPC's notes from the players."""
        return self.model_copy(update={"notes": "", "masked": True})


class Themself(Persona):
    """Takes the turns of a player who has no character, under that player's name, until the rounds stop."""

    is_player: Literal[True]
    has_sheet: ClassVar[bool] = False


class Plain(Table[Themself | Persona]):
    """The state of a plain table. Its seats, cards and turns are inherited from `Table`."""

    settings: PlainSettings = Field(default_factory=PlainSettings)
    initiative: dict[int, Card] = {}
    """The card that gives each character their place in the turn order, by character id."""
    passed_over: dict[int, list[Card]] = {}
    """Any other cards that they were dealt for this round."""
    dealt_earlier: list[int] = []
    """Those whose card is from an earlier round, and so is no longer shown."""
    tokens: dict[int, dict[str, int]] = {}
    """How many tokens each player holds, by seat and then by the token's name."""

    def visible_pile(self, pile: str, seat: int) -> list[Card] | None:
        return self.deck[pile] if pile == INITIATIVE else super().visible_pile(pile, seat)
