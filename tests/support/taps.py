"""Playing on a simulated server as someone who never types a command."""

import re
from collections import Counter

import discord

from tests.support.server import buttons_of, controls_of


class Tapper:
    """A harness for one person who uses only buttons, menus and forms. It counts their taps.

    Picking from a menu is one tap, and so is sending a form.
    """

    def __init__(self, server, who, at=None):
        self.server, self.who, self.at, self.taps = server, who, at, 0

    @property
    def panel(self):
        """The newest message that only this person sees."""
        return next(one for one in self.server.newest_first(self.who, self.at) if one.flags.ephemeral)

    async def tap(self, *labels):
        for label in labels:
            self.taps += 1
            result = await self.server.tap(self.who, label, self.at)
        return result

    async def press(self, *endings):
        """The first button on the panel whose label ends in one of these, if there is one."""
        panel = self.panel
        for button in buttons_of(panel):
            if button.label.endswith(endings):
                self.taps += 1
                return await self.who.click(panel, custom_id=button.custom_id)
        return None

    async def choose(self, heading, label=""):
        self.taps += 1
        return await self.server.choose(self.who, heading, label, at=self.at)

    async def open(self, move):
        """Open the turn panel for a move, whether **My moves** lists it as a button or in a menu."""
        await self.tap("My moves")
        return await self.press(f"{move}…") or await self.choose("Make a move", move)

    async def story(self, entry):
        """Open something from the **Story** panel."""
        return await self.tap("My moves", "Story…", entry)

    async def write(self, shown, *texts):
        self.taps += 1
        return await self.server.fill(self.who, shown, *texts)


class Newcomer(Tapper):
    """Someone who has read nothing. They tap the first button of the newest call, and take first choices."""

    def __init__(self, server, who, at=None):
        super().__init__(server, who, at)
        self.tried = Counter()

    async def answer(self):
        calls = (one for one in self.server.newest_first() if self._answers(one))
        moves, call = self.server.moves(), next(calls)
        first, *others = self._answers(call)
        self.tried[first.custom_id] += 1
        # Some games set no limit to the actions in a turn, so after two they end it.
        ending = [one for one in others if one.label == "End turn" and self.tried[first.custom_id] > 2]
        shown = await self._press(call, ending[0] if ending else first)
        for _ in range(6):
            if shown.modal:
                shown = await self.write(shown, *["Onward!"] * len(shown.modal["components"]))
            elif self.server.moves() > moves or not (shown.response and shown.response.ephemeral):
                return
            else:
                shown = await self._go_on(shown.response.message)

    @staticmethod
    def _answers(message):
        return [
            one for one in buttons_of(message) if re.search(r":(answer|more|turn)\b", one.custom_id or "")
        ]

    async def _press(self, message, button):
        self.taps += 1
        return await self.who.click(message, custom_id=button.custom_id)

    async def _go_on(self, panel):
        """Make the panel's move if it is ready. Otherwise fill in its first empty menu, or end the turn."""
        ready = [one for one in buttons_of(panel) if ":do:" in (one.custom_id or "")]
        empty = [
            one for one in controls_of(panel, discord.SelectMenu) if not any(x.default for x in one.options)
        ]
        if empty and not ready and ":plan" not in empty[0].custom_id:
            self.taps += 1
            return await self.who.select(panel, [empty[0].options[0].value], custom_id=empty[0].custom_id)
        return await self._press(panel, (ready or buttons_of(panel))[0])
