"""The numbers that we could not find in Fantasy Core's text, with our defaults for them."""

from pydantic import Field

from engine.model.settings import TableSettings


class FantasySettings(TableSettings):
    partial: bool = Field(default=False, description="On the Suit Table, ♦ and ♣ are partial results")
    damage: int = Field(default=2, ge=1, description="What the loser of an exchange takes")
    armor: int = Field(default=2, description="A Fighter's or Cleric's Armor")
    thief_heart: int = Field(default=5, ge=1, description="A new Thief's Heart")
    thief_cap: int = Field(default=6, ge=1, description="The most Heart that a Thief can buy")
    fate_draws: int = Field(default=1, ge=1, le=5, description="The Draws that one Fate buys")
    minor_heart: int = Field(default=3, description="The most Heart that a Minor Opponent has")
    stunt_rounds: int = Field(
        default=1, ge=1, description="The whole Rounds that a stunt's Disadvantage lasts"
    )
