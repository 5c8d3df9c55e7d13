"""`cutcard run`, when it cannot start. Discord's part is played by a server on loopback."""

import json
import logging
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import discord
import pytest

from bot.cli import main
from bot.settings import load_settings

TOKEN = "not.a-real_token"


class Refusing(BaseHTTPRequestHandler):
    """A stand-in for Discord's API that refuses every token."""

    def do_GET(self):
        body = json.dumps({"message": "401: Unauthorized", "code": 0}).encode()
        self.send_response(401)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_arguments):
        pass


@pytest.fixture(autouse=True)
def folder(empty_folder, monkeypatch):
    """An empty folder, no settings, and a stand-in for Discord that refuses every token."""
    with HTTPServer(("127.0.0.1", 0), Refusing) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}/api/v10")
        yield empty_folder
        server.shutdown()
    logging.getLogger("bot").setLevel(logging.NOTSET)


def complaint(capsys, *arguments):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert TOKEN not in line
    return line


@pytest.mark.parametrize("arguments", [[], ["run"]])
def test_a_missing_token(capsys, folder, arguments):
    assert "DISCORD_TOKEN is not set" in complaint(capsys, *arguments)
    assert list(folder.iterdir()) == []


def test_a_refused_token_is_never_logged(capsys, caplog, folder):
    caplog.set_level(logging.DEBUG)
    (folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nCUTCARD_LOG_LEVEL=debug")
    assert "Discord refused DISCORD_TOKEN" in complaint(capsys)
    assert "logging in" in caplog.text
    assert TOKEN not in caplog.text + repr(load_settings())


@pytest.mark.parametrize("database", ["missing/cutcard.db", ".", ".env", ".env/cutcard.db"])
def test_a_database_that_cannot_be_used(capsys, folder, database):
    (folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nCUTCARD_DATABASE={database}\n" + "#\n" * 100)
    assert "as the database" in complaint(capsys)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("CUTCARD_GUILD=my server", "server's id"),
        ("CUTCARD_RATE_LIMIT=-1", "whole number"),
        ("CUTCARD_READ_CHAT=maybe", "on or off"),
        ("CUTCARD_LOG_LEVEL=loud", "DEBUG, INFO"),
        (f"\n{TOKEN}", "Line 3 of .env"),
        (f"DISCORD_TOKEN='{TOKEN}", "Line 2 of .env"),
        (f"DISCORD_TOKEN={TOKEN} more", "stray character"),
    ],
)
def test_a_wrong_setting_is_named(capsys, folder, line, message):
    (folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n{line}\n")
    assert message in complaint(capsys)


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_a_misspelt_setting_gets_a_warning_that_does_not_quote_its_value(
    folder, monkeypatch, capsys, command
):
    (folder / ".env").write_text(
        f"CUTCARD_DATABSE=a.db\nCUTCARD_TOKEN={TOKEN}\nCUTCARD_BACKUPS=1\nOTHER_GUILD=1"
    )
    monkeypatch.setenv("CUTCRAD_GUILD", "1")
    main([command])
    printed = "".join(capsys.readouterr())
    assert "CUTCARD_DATABSE is not a setting, and is ignored. Did you mean CUTCARD_DATABASE?" in printed
    assert "CUTCARD_TOKEN is not a setting" in printed
    assert "Did you mean CUTCARD_GUILD?" in printed
    assert printed.count("is not a setting") == 3
    assert TOKEN not in printed
