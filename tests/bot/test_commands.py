"""The command tree as a whole, `/help`, and a table of some other game."""

import re
from pathlib import Path

import pytest

from bot.render import guide
from engine.game import Game
from engine.games import GAMES
from engine.games.red23.settings import Red23Settings
from engine.settings import Settings
from engine.table import Character, Table

ROOT = Path(__file__).parents[2]
RED23 = {"feat", "stunt", "favor", "prop", "assist", "defend", "chip", "mooks", "co"}


async def test_every_command_and_option_is_described_within_discords_limits(club):
    for name, command in club.commands().items():
        assert command.description.startswith("red23: ") == (name.split()[0] in RED23)
        for described in (command, *command.parameters):
            assert 1 < len(described.description) <= 100, (name, described.name)
    for root in club.env.bot.tree.get_commands():
        words = re.findall(
            r"'(?:name|description|value)': ['\"](.*?)['\"][,}]", str(root.to_dict(club.env.bot.tree))
        )
        assert len("".join(words)) <= 8000


async def test_the_manual_lists_every_command_with_its_options(club):
    listed = set(
        re.findall(r"^\| `/([^`]+)`", (ROOT / "docs/commands.md").read_text(encoding="utf-8"), re.MULTILINE)
    )
    assert listed == {
        " ".join([name, *(one.name if one.required else f"[{one.name}]" for one in command.parameters)])
        for name, command in club.commands().items()
    }


async def test_no_message_sends_people_to_a_command_that_does_not_exist(club):
    commands = club.commands()
    groups = {name.split()[0] for name in commands if " " in name}
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("engine/**/*.py")]:
        for root, leaf in re.findall(r"[ `\"]/([a-z]+)(?: ([a-z-]+))?", path.read_text(encoding="utf-8")):
            in_group = root in groups and (leaf in {"", "or"} or f"{root} {leaf}" in commands)
            assert root in commands or in_group, (path.name, root, leaf)


async def test_help_says_what_to_do_at_each_stage(club):
    await club.play(club.gm, "table open", game="red23")
    assert "tap **Join**" in await club.read(club.ann, "help")
    await club.tap(club.ann, "Join")
    assert "You need a character" in await club.read(club.ann, "help")
    assert "Deal everyone in" in await club.read(club.gm, "help")
    await club.tap(club.ann, "Kiln")
    await club.tap(club.gm, "Start session")
    assert "you may act now" in await club.read(club.ann, "help")
    await club.play(club.ann, "feat", suit="clubs")
    assert "take 1 chip" in await club.read(club.ann, "help")
    for topic, page in guide.TOPICS.items():
        assert await club.read(club.ann, "help", topic=topic) == page


class Marbles(Game):
    key, title, state, template = "marbles", "Marbles", Table[Character], ""
    handlers, commands = {}, {"check": "/flick"}
    read_sheet = write_sheet = question = None


@pytest.fixture
async def marbles(club, monkeypatch):
    monkeypatch.setitem(GAMES, "marbles", Marbles())
    await club.play(club.gm, "table open", game="red23")
    club.sql("UPDATE tables SET game = 'marbles', state = json_set(state, '$.game', 'marbles')")
    return club


async def test_another_games_command_names_the_one_that_was_meant(marbles):
    assert "plays Marbles. You probably want /flick." in await marbles.read(marbles.gm, "feat", suit="clubs")
    for command in (name for name in marbles.commands() if name.split()[0] in RED23):
        assert "for another game" in await marbles.read(marbles.gm, command, **marbles.required(command))
    assert await marbles.suggestions(marbles.gm, "feat", "card") == {}


async def test_seats_and_sessions_need_nothing_of_red23(marbles):
    await marbles.play(marbles.ann, "table join")
    await marbles.play(marbles.gm, "session start")
    assert "no hands to deal" in await marbles.read(marbles.gm, "deal")


def test_the_manual_lists_every_red23_setting_with_its_default():
    listed = re.findall(
        r"^\| `(\w+)` \| (\w+) \|", (ROOT / "docs/red23.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    own = Red23Settings.model_fields.keys() - Settings.model_fields.keys()
    assert dict(listed) == {name: Red23Settings().show(name) for name in own}
