"""How a person wants to be pinged, and whether their chat may be recorded, at whichever table."""

from typing import Literal, NamedTuple

from data.sqlite.database import Database

Pings = Literal["channel", "dm", "none"]


class Preference(NamedTuple):
    pings: Pings = "channel"
    zone: str | None = None
    quiet_from: int | None = None
    """Minutes after midnight, in that zone."""
    quiet_until: int | None = None
    recorded: bool = True
    """Whether their ordinary messages may be taken into a story by anyone but themselves."""


class Preferences:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def of(self, user: int) -> Preference:
        rows = await self._db.read(
            "SELECT pings, zone, quiet_from, quiet_until, recorded FROM preferences WHERE user = ?", user
        )
        return Preference(*rows[0]) if rows else Preference()

    async def has(self, user: int) -> bool:
        return bool(await self._db.read("SELECT 1 FROM preferences WHERE user = ?", user))

    async def set(self, user: int, preference: Preference) -> None:
        """Save a preference.

        Any ping that the old quiet hours held back falls due, so that it is judged by the new ones. Someone
        who asks for pings by DM is taken to have opened their DMs.
        """
        await self._db.write(
            ("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?, ?, ?, ?)", (user, *preference)),
            ("UPDATE seats SET remind = 1 WHERE user = ? AND remind IS NOT NULL", (user,)),
            (
                "UPDATE seats SET dms = 'on' WHERE user = ? AND dms = 'closed' AND ?",
                (user, preference.pings == "dm"),
            ),
        )

    async def forget(self, user: int) -> None:
        await self._db.write(("DELETE FROM preferences WHERE user = ?", (user,)))
