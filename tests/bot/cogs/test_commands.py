"""The command tree as a whole: it fits Discord's limits, and agrees with the manual and the messages."""

import re
from pathlib import Path

import pytest

from engine.model.registry import GAME_KEYS, game_named
from engine.model.settings import TableSettings
from tests.support import reference
from tests.support.server import game_of

ROOT = Path(__file__).parents[3]


async def test_every_command_and_option_is_described_within_discords_limits(server):
    for name, command in server.commands().items():
        prefix = command.description.partition(": ")[0].lower()
        assert next((key for key in GAME_KEYS if prefix.split()[0] == key), None) == game_of(name)
        for described in (command, *command.parameters):
            assert 1 < len(described.description) <= 100, (name, described.name)


async def test_no_command_has_more_words_in_all_than_discord_allows(server):
    for root in server.env.bot.tree.get_commands():
        words = re.findall(
            r"'(?:name|description|value)': ['\"](.*?)['\"][,}]", str(root.to_dict(server.env.bot.tree))
        )
        assert root.name in words
        assert len("".join(words)) <= 8000, root.name


async def test_the_command_reference_is_up_to_date(server):
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page_for(server.env.bot.tree), (
        "Run scripts/reference"
    )


async def test_no_message_sends_people_to_a_command_that_does_not_exist(server):
    commands = server.commands()
    groups = {name.split()[0] for name in commands if " " in name}
    mentions = [
        (path.name, root, leaf)
        for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("engine/**/*.py")]
        for root, leaf in re.findall(
            r"[ `\"]/([a-z][a-z0-9]*)(?: ([a-z-]+))?", path.read_text(encoding="utf-8")
        )
    ]
    assert ("errors.py", "table", "join") in mentions
    for file, root, leaf in mentions:
        in_group = root in groups and (leaf in {"", "or"} or f"{root} {leaf}" in commands)
        assert root in commands or in_group, (file, root, leaf)


@pytest.mark.parametrize("game", GAME_KEYS)
def test_the_manual_lists_every_setting_of_a_game_with_its_default(game):
    page = (ROOT / f"docs/{game}.md").read_text(encoding="utf-8")
    settings = game_named(game).state.model_fields["settings"].default_factory()
    own = type(settings).model_fields.keys() - TableSettings.model_fields.keys()
    assert dict(re.findall(r"^\| `(\w+)` \| (\w+) \|", page, re.MULTILINE)) == {
        name: settings.show(name) for name in own
    }
