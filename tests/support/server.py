"""A server with people in it, the real bot on a real database, and ways to read what each of them sees."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import discord
import simcord
from simcord.backend.models import Overwrite

from bot import Settings, create_bot
from engine.cards.card import parse_card
from engine.model.registry import game_named
from tests.support.tables import FRAIL_BARON, load_dice, rig
from tests.support.webhooks import follow_thread_ids

OWN_COMMANDS = {
    "red23": {"feat", "stunt", "favor", "prop", "assist", "defend", "chip", "mooks", "co", "xp"},
    "capes": {"scene cast", "scene pass", "scene extra", "goal", "stake", "resolve", "character build"},
    "c22": {"c22"},
    "fantasy": {"fantasy"},
    "plain": {
        *(f"token {one}" for one in ("give", "take", "pay", "bank", "condition")),
        "turn hold",
        "turn redraw",
        "turn cards",
    },
    "unisystem": {"unisystem"},
}


def released(name):
    """The lines of a fixture that was recorded from a release."""
    lines = (Path(__file__).parents[1] / "fixtures" / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def game_of(command):
    """None for a command that every table has."""
    return next((game for game, own in OWN_COMMANDS.items() if own & {command, command.split()[0]}), None)


def plainly(text):
    """With one kind of space, and with the suits as they are typed."""
    return text.translate(str.maketrans("\N{NO-BREAK SPACE}♧♤", " ♣♠"))


def text_of(message):
    """All the words of a message, buttons apart."""
    message = getattr(message, "message", message)
    parts = [message.author.name if is_speech(message) else "", message.content]
    for embed in message.embeds:
        parts += [embed.author.name, embed.description, embed.footer.text]
    return plainly("\n".join(part for part in parts if part))


def is_speech(message):
    """Whether a channel's webhook sent it. An interaction's reply has a webhook's id too."""
    return bool(message.webhook_id) and message.webhook_id != message.application_id


def is_board(message):
    return "The board" in text_of(message).rpartition("\n")[2]


def is_public(message):
    """Whether it is a post or a call."""
    return not (message.flags.ephemeral or message.is_system() or is_board(message))


def is_call(message):
    """Whether it only asks. A post has a footer, with the numbers of its moves."""
    answers = any(
        re.search(r":(answer|more|turn|mine)\b", one.custom_id or "") for one in buttons_of(message)
    )
    return is_public(message) and answers and not any(one.footer for one in message.embeds)


def is_post(message):
    return is_public(message) and not is_call(message)


def controls_of(message, kind):
    message = getattr(message, "message", message)
    return [control for row in message.components for control in row.children if isinstance(control, kind)]


def buttons_of(message):
    return controls_of(message, discord.Button)


def menus_of(message):
    """Each menu's heading, with the labels of its items."""
    return {
        plainly(menu.placeholder): [plainly(one.label) for one in menu.options]
        for menu in controls_of(message, discord.SelectMenu)
    }


def labels_of(message):
    return [plainly(button.label) for button in buttons_of(message)]


def said(result):
    """All the words that the bot answered an interaction with."""
    return "\n".join(text_of(message) for message in [result.response, *result.followups])


def unescaped(text):
    return re.sub(r"\\(.)", r"\1", text).replace("\u200b", "")


def cards_in(text):
    """The cards that a hand's message lists."""
    rows = re.findall(r"^(?:Clubs|Diamonds|Hearts|Spades|Jokers): \*\*(.+)\*\*$", text, re.MULTILINE)
    return [parse_card(card) for row in rows for card in row.split(" · ")]


def field_of(result):
    """The first field of the form that an interaction opened."""
    return result.modal["components"][0]["component"]


class SimulatedServer:
    """A harness for the real bot on simcord's simulated Discord: one server, one channel and four people.

    A test acts as one of them (`play`, `read`, `tap`, `choose`, `fill`), and then looks at what people see
    (`last`, `asking`, `dms`) or at what was saved (`state`, `sql`). `gm` is Gwen, who opens the tables.
    """

    def __init__(self, env, database):
        self.env = env
        self.database = database
        self.guild = env.create_guild("Night Owls")
        self.channel = self.guild.create_text_channel("rooftops")
        self.gm, self.ann, self.bo, self.cy = map(self.member, ("Gwen", "Ann", "Bo", "Cy"))
        self.everyone = (self.gm, self.ann, self.bo, self.cy)

    def member(self, name, **permissions):
        roles = (
            [self.guild.create_role("staff", permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    async def slash(self, who, command, /, at=None, **options):
        return await who.slash(at or self.channel, command, **options)

    async def play(self, who, command, /, at=None, **options):
        """Make a move that must count. Return its reply, and the posts and calls that it made or edited."""
        before, seen = self.moves(), len(self.env.backend.transcript)
        result = await self.slash(who, command, at, **options)
        assert self.moves() == before + 1, said(result)
        receipt = [result.response] if result.response.ephemeral else []
        return "\n".join(map(text_of, [*receipt, *self.changed_since(seen)]))

    def gateway_events(self, since=0):
        """Each event's name and payload, whether or not the bot's intents let it have them."""
        return [(name, data) for kind, name, data in self.env.backend.transcript[since:] if kind == "GATEWAY"]

    def changed_since(self, seen):
        """The posts and calls that were made or edited since the backend's transcript was this long."""
        changed = {
            (int(data["channel_id"]), int(data["id"]))
            for name, data in self.gateway_events(seen)
            if name in {"MESSAGE_CREATE", "MESSAGE_UPDATE"} and data.get("guild_id")
        }
        kept = (self.env.backend.messages.get(channel, {}).get(one) for channel, one in sorted(changed))
        return list(
            filter(is_public, (simcord.ResponseMessage(self.env, one).message for one in kept if one))
        )

    async def play_secretly(self, who, command, /, at=None, **options):
        """Make a move that must count and be answered privately, and return the newest post's text."""
        before = self.moves()
        result = await self.slash(who, command, at, **options)
        assert self.moves() == before + 1, said(result)
        assert all(message.ephemeral for message in [result.response, *result.followups]), said(result)
        return self.last(at)

    async def read(self, who, command, /, at=None, **options):
        """Use a command that must answer privately and change nothing, as a refusal does."""
        before = self.sql("SELECT state FROM tables"), self.moves()
        result = await self.slash(who, command, at, **options)
        assert all(message.ephemeral for message in [result.response, *result.followups]), said(result)
        assert (self.sql("SELECT state FROM tables"), self.moves()) == before
        assert "went wrong" not in said(result)
        return said(result)

    def newest_first(self, who=None, at=None):
        """The messages that someone sees in a channel, or else that everyone sees.

        simcord's `history` builds every message on each call. This builds only those that are looked at.
        """
        sent = self.env.backend.messages.get((at or self.channel).id, {})
        for _, message in sorted(sent.items(), reverse=True):
            if message.visible_to(who.id if who else None):
                yield simcord.ResponseMessage(self.env, message).message

    async def download(self, who, command, /, **options):
        """Use a command that answers with a file, and return the file's name and its bytes."""
        return self.attached((await self.slash(who, command, **options)).response)

    async def end_session(self):
        """End the session as the GM, who is asked to confirm it, and return the post that ends it."""
        assert "cannot be undone" in await self.read(self.gm, "session end")
        await self.tap(self.gm, "End session")
        return self.last_post()

    def with_button(self, who, label, at=None):
        for message in self.newest_first(who, at):
            for button in buttons_of(message):
                if label in {plainly(button.label), plainly(button.label).partition(": ")[2]}:
                    return message, button
        raise AssertionError(f"{who.name} sees no button labelled {label}")

    async def tap(self, who, label, at=None):
        message, button = self.with_button(who, label, at)
        return await (who if message.guild else who.user).click(message, custom_id=button.custom_id)

    async def press(self, who, message, label):
        """Press a button on this message, and not on the newest one that has such a button."""
        (button,) = (one for one in buttons_of(message) if plainly(one.label) == label)
        return await who.click(message, custom_id=button.custom_id)

    async def choose(self, who, heading, *labels, at=None):
        """Pick from the newest menu whose heading starts so."""
        for message in self.newest_first(who, at):
            for menu in controls_of(message, discord.SelectMenu):
                if plainly(menu.placeholder).startswith(heading):
                    values = [
                        next(one.value for one in menu.options if plainly(one.label).startswith(label))
                        for label in labels
                    ]
                    return await who.select(message, values, custom_id=menu.custom_id)
        raise AssertionError(f"{who.name} sees no menu headed {heading}")

    async def fill(self, who, shown, *texts):
        fields = [label["component"]["custom_id"] for label in shown.modal["components"]]
        return await who.submit_modal(shown, dict(zip(fields, texts, strict=False)))

    async def narration_form(self, who):
        """Open the form from a private panel, so that its post cannot be the reply."""
        await self.slash(who, "turn take")
        await self.tap(who, "Story…")
        return await self.tap(who, "Narrate…")

    async def say_by_panel(self, who, text):
        return await self.fill(who, await self.narration_form(who), text)

    async def suggestions(self, who, command, option, typed="", /, **filled):
        choices = await who.autocomplete(self.channel, command, option, typed, **filled)
        return {plainly(choice["name"]): choice["value"] for choice in choices}

    def public(self, at=None):
        """The posts and calls that everyone sees. The board is neither."""
        return list(filter(is_public, (at or self.channel).history()))

    def posts(self, at=None):
        """The lasting posts."""
        return list(filter(is_post, (at or self.channel).history()))

    def asking(self, at=None):
        """What is wanted just now: the content of every call, and of every post that serves as one."""
        return plainly(
            "\n".join(one.content for one in self.public(at) if one.content and not is_speech(one))
        )

    def boards(self, at=None):
        return list(filter(is_board, (at or self.channel).history()))

    def pings(self, who, at=None):
        """What each of someone's notifications said, whether or not its message still does."""
        return self.notifications(at, {str(who.id)})

    def notifications(self, at=None, users=None):
        """The content of every message that has pinged anyone, or any of these users."""
        return [
            plainly(data["content"])
            for name, data in self.gateway_events()
            if name == "MESSAGE_CREATE"
            and int(data["channel_id"]) == (at or self.channel).id
            and any(users is None or user["id"] in users for user in data["mentions"])
        ]

    def repeated_labels(self):
        """The labels that were ever on two buttons of one message."""
        repeated = set()
        for _, name, data in self.env.backend.transcript:
            body = (data.get("data") or data) if isinstance(data, dict) else {}
            rows = body.get("components", []) if name != "INTERACTION_CREATE" else []
            labels = Counter(one.get("label") for row in rows for one in row.get("components", []))
            repeated |= {label for label, count in labels.items() if label and count > 1}
        return repeated

    async def wait(self, hours=0, seconds=0):
        """Move the simulated clock on, and let the bot do whatever falls due."""
        await self.env.advance_time(3600 * hours + seconds)

    def last_post(self, at=None):
        return next(filter(is_post, self.newest_first(at=at)))

    def last(self, at=None):
        """The text of the newest lasting post."""
        return text_of(self.last_post(at))

    def dms(self, who):
        return [text_of(message) for message in who.user.dm_channel.history()]

    async def forbid(self, **permissions):
        """Take permissions from the bot in the channel."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        bot = self.env.backend.bot_user.id
        self.env.backend.set_overwrite(
            self.channel.id, Overwrite(target_id=bot, type=1, allow=0, deny=denied)
        )
        await self.env.settle()

    def close_dms(self, who):
        path = f"/channels/{who.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def attached(self, message):
        (attachment,) = message.attachments
        return attachment.filename, self.env.backend.cdn.get(attachment.url)

    async def thread(self, name, parent=None, *, private=False, members=None):
        parent = parent or self.channel
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        made = self.env.backend.create_thread(parent.id, name, self.gm.id, type=kind.value)
        if private:
            for user in (self.env.backend.bot_user, *(members or self.everyone)):
                self.env.backend.add_thread_member(made.id, user.id)
        await self.env.settle()
        return next(thread for thread in parent.threads if thread.id == made.id)

    def thread_named(self, name):
        return next(thread for thread in self.channel.threads if thread.name == name)

    def interaction_sent(self):
        """The newest interaction's payload, as the gateway delivered it."""
        return next(
            data for _, name, data in reversed(self.env.backend.transcript) if name == "INTERACTION_CREATE"
        )

    def calls(self, method, ending):
        return [
            call for call in self.env.http_requests if call.method == method and call.path.endswith(ending)
        ]

    @contextmanager
    def held_back(self):
        """Collect interactions' payloads, instead of delivering them."""
        backend, payloads = self.env.backend, []
        emit, backend.emit = backend.emit, lambda _event, payload: payloads.append(payload)
        try:
            yield payloads
        finally:
            backend.emit = emit

    def deliver(self, payload):
        self.env.backend.emit("INTERACTION_CREATE", payload)

    async def at_once(self, *actions):
        """Deliver several interactions before the bot has looked at any of them."""
        with self.held_back() as payloads:
            results = [await action for action in actions]
        for payload in payloads:
            self.deliver(payload)
        await self.env.settle()
        return results

    async def restart(self, hours_down=0, **settings):
        await self.env.bot.close()
        if hours_down:
            await self.wait(hours_down)
        await self.env.restart_bot(
            create_bot(Settings(database=self.database, **{"rate_limit": 0} | settings))
        )

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.database)) as db, db:
            return db.execute(statement, parameters).fetchall()

    def database_bytes(self):
        """The database file and its write-ahead log, for searching them for what should have been erased."""
        paths = self.database.parent.glob(f"{self.database.name}*")
        return b"".join(path.read_bytes() for path in paths if path.is_file())

    def moves(self):
        """How many moves have counted, at all tables."""
        return self.sql("SELECT count(*) FROM log")[0][0]

    def state(self, at=None):
        ((game, state),) = self.sql(
            "SELECT game, state FROM tables WHERE channel = ?", (at or self.channel).id
        )
        return game_named(game).state.model_validate_json(state)

    def hero(self, name):
        return self.state().character(name)

    def sheet_of(self, character):
        return game_named(self.state().game).sheets.write(character)

    def seat(self, who):
        return self.sql("SELECT seat FROM seats WHERE user = ?", who.id)[0][0]

    def hand(self, who):
        return self.state().hand(self.seat(who))

    def alter(self, change):
        """Change the saved table directly, with no move."""
        table = self.state()
        change(table)
        self.sql("UPDATE tables SET state = ? WHERE channel = ?", table.model_dump_json(), self.channel.id)

    def stack(self, hands=None, top=""):
        """Rearrange the stored cards, so that a test knows what will be held and drawn."""
        self.alter(
            lambda table: rig(table, {self.seat(who): cards for who, cards in (hands or {}).items()}, top)
        )

    def load_dice(self, *values):
        self.alter(lambda table: load_dice(table, *values))

    def note_commands(self):
        """From now on, collect the names of the commands that are used."""
        used, slash = set(), self.slash

        async def noting(who, command, /, at=None, **options):
            used.add(command)
            return await slash(who, command, at, **options)

        self.slash = noting
        return used

    def restart_before_each_step(self):
        """From now on, restart the bot before every move, tap, choice and form."""

        def after_restart(step):
            async def wrapped(*arguments, **options):
                await self.restart()
                return await step(*arguments, **options)

            return wrapped

        self.play, self.tap, self.choose, self.fill = map(
            after_restart, (self.play, self.tap, self.choose, self.fill)
        )

    async def sit_down(self, at=None, **options):
        """Open a table with Vesper, Kiln and Sister Moth at it."""
        await self.play(self.gm, "table open", at, game="red23", **options)
        for who, hero in ((self.ann, "Vesper"), (self.bo, "Kiln"), (self.cy, "Sister Moth")):
            await self.play(who, "table join", at)
            await self.play(who, "character pregen", at, name=hero)

    async def add_baron(self, at=None):
        return await self.play(
            self.gm, "character import", at, file=("a.txt", FRAIL_BARON.encode()), npc=True
        )

    async def deal_in(self, at=None, **options):
        """The same, with Baron Verdigris, four Pigeons and a session running."""
        await self.sit_down(at, **options)
        await self.add_baron(at)
        await self.play(self.gm, "mooks add", at, name="Pigeons", count=4)
        await self.play(self.gm, "deal", at)

    async def begin(self, game):
        """Open a table of any game, give everyone but a GM a ready-made character, and start a session."""
        await self.play(self.gm, "table open", game=game)
        for who in self.everyone:
            if who is not self.gm:
                await self.play(who, "table join")
            if who is not self.gm or game == "capes":
                await self.play(who, "character pregen")
        await self.play(self.gm, "session start")

    def commands(self):
        """Every command in the tree, by its full name."""
        leaves = (
            one for one in self.env.bot.tree.walk_commands() if isinstance(one, discord.app_commands.Command)
        )
        return {command.qualified_name: command for command in leaves}

    def required(self, command, text="x", number=1):
        """Something of the right type for each option that a command insists on."""
        return {
            one.name: self.sample(one, text, number)
            for one in self.commands()[command].parameters
            if one.required
        }

    def sample(self, option, text="x", number=1):
        if option.choices:
            return option.choices[0].value
        kinds = discord.AppCommandOptionType
        return {
            kinds.string: text,
            kinds.integer: number,
            kinds.boolean: True,
            kinds.user: self.bo,
            kinds.attachment: ("sheet.txt", text.encode()),
        }[option.type]

    def everything_sent_to(self, who, *, dms=True):
        """Leave out DMs after stacking the cards, since those show what was first dealt."""
        # simcord announces a private thread in its channel, as Discord does not.
        said_here = [one for one in self.channel.history(viewer=who) if not one.is_system()]
        messages = [*said_here, *(who.user.dm_channel.history() if dms else [])]
        return json.dumps(
            [
                (text_of(one), [(button.label, button.custom_id) for button in buttons_of(one)])
                for one in messages
            ],
            ensure_ascii=False,
        )


@asynccontextmanager
async def opened(database):
    """Start the bot on this database file, and give a `SimulatedServer` until it stops."""
    follow_thread_ids()
    bot = create_bot(Settings(database=database, rate_limit=0))
    env = simcord.Env(bot, shard_count=1, settle_timeout=60)  # The limit only ends a hang.
    try:
        await env.start()
        yield SimulatedServer(env, database)
    finally:
        await env.bot.close()
        await env.shutdown()
