"""The success chart."""

from typing import NamedTuple

from engine.games.red23.settings import Red23Settings

SUCCESS = 4
GREAT = 12
OMEGA_TIERS = 3


class Tier(NamedTuple):
    lowest: int
    name: str
    chips: int


def chart(settings: Red23Settings, omega: int) -> list[Tier]:
    tiers = [
        Tier(0, "Failure", settings.failure_chips),
        Tier(SUCCESS, "Success", settings.success_chips),
        Tier(GREAT, "Great", 2),
        Tier(settings.amazing_from, "Amazing", settings.amazing_chips),
        Tier(21, "Astounding", 5),
    ]
    omega_tiers = [
        Tier(31, "Epic", 10),
        Tier(settings.omega2_from, "Epic II", settings.omega2_chips),
        Tier(settings.omega3_from, "Epic III", settings.omega3_chips),
    ]
    return tiers + omega_tiers[:omega]


def tier_of(total: int, settings: Red23Settings, omega: int) -> Tier:
    return [tier for tier in chart(settings, omega) if tier.lowest <= total][-1]
