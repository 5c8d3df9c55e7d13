"""Reading the bot's own settings from the environment and `.env`."""

from pathlib import Path

import pytest

from bot import Settings
from bot.settings import load_settings

TOKEN = "not.a-real_token"


ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", [".env", ".env.txt"])
@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_env_as_windows_editors_save_it(empty_folder, encoding, name, quote):
    path = r"C:\new\tablé.db"
    lines = [
        f"DISCORD_TOKEN = “{TOKEN}” ",
        "# Zoë's",
        "",
        f"CUTCARD_DATABASE={quote}{path}{quote}",
        "CUTCARD_RATE_LIMIT=0",
    ]
    (empty_folder / name).write_bytes("\r\n".join(lines).encode(encoding))
    assert load_settings() == Settings(token=TOKEN, database=Path(path), rate_limit=0)


def test_the_example_gives_the_defaults_and_the_environment_wins(empty_folder, monkeypatch):
    (empty_folder / ".env").write_text((ROOT / ".env.example").read_text().replace("#CUTCARD", "CUTCARD"))
    assert load_settings() == Settings()
    monkeypatch.setenv("CUTCARD_RATE_LIMIT", "5")
    assert load_settings().rate_limit == 5


@pytest.mark.parametrize(
    ("typed", "meant"), [("ON", True), ("1", True), ("true", True), ("0", False), ("", False)]
)
def test_reading_chat_is_a_switch(empty_folder, typed, meant):
    (empty_folder / ".env").write_text(f"CUTCARD_READ_CHAT={typed}")
    assert load_settings().read_chat is meant
