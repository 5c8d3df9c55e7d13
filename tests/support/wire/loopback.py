"""A server on loopback that speaks as much of Discord's HTTP API and gateway as the bot uses."""

import asyncio
import json
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import count

import discord
from aiohttp import WSMsgType, web

APPLICATION, GUILD = 1, 2
CHANNELS = range(1000, 1250)
DMS = 10**9
"""A person's DM channel is their id plus this."""
ALLOWED = str(discord.Permissions.all().value)
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
MESSAGE_CONTENT = 1 << 15
"""A privileged intent, which this application has not been granted."""


def user(number):
    return {"id": str(number), "username": f"user{number}", "discriminator": "0", "avatar": None}


def channel(number):
    return {"id": str(number), "type": 0, "name": f"room-{number}", "position": 0, "guild_id": str(GUILD)}


def text_of(message):
    embeds = (
        (one.get("description"), one.get("footer", {}).get("text")) for one in message.get("embeds") or ()
    )
    return "\n".join(filter(None, [message.get("content"), *(part for parts in embeds for part in parts)]))


def moves_in(message):
    """The numbers that a post's footer spans."""
    found = re.search(r"^Moves? (\d+)-?(\d*)$", text_of(message), re.MULTILINE)
    return list(range(int(found[1]), int(found[2] or found[1]) + 1)) if found else []


def answer(body, status=200):
    """discord.py reads JSON only under exactly this type, and honours a 429 only if it came by a proxy."""
    return web.Response(
        body=json.dumps(body).encode(),
        status=status,
        headers={"Content-Type": "application/json", "Via": "loopback"},
    )


@dataclass
class Fault:
    """An error to answer the next few requests for a path with."""

    path: str
    status: int
    body: dict
    times: int
    after: bool = False
    """Whether the request takes effect before it fails."""


@dataclass
class Interaction:
    """A command for the bot, with its reply and how long that took to come."""

    payload: dict
    sent: float = 0
    took: float = 0
    deferred: bool = False
    reply: asyncio.Future = field(default_factory=asyncio.Future)

    @property
    def id(self):
        return int(self.payload["id"])


class Discord:
    """A stand-in for Discord on a real socket. It sends commands, records posts, and fails on request."""

    def __init__(self):
        self.messages = defaultdict(list)
        """Every public message, by channel, as it stands after any edits."""
        self.calls = Counter()
        self.delay = 0
        """Seconds that an interaction, a request or an answer spends on its way."""
        self.commands, self.faults = [], []
        self.connections = Counter()
        self.server = "available"
        """What a new session is told of the one server: it is that, or "unavailable", or "left"."""
        self.permissions = "0"
        """What a new session is told that the bot may do. With none, it tries no webhook."""
        self.changed = asyncio.Event()
        self.on_dm = lambda _user, _message: None
        self._ids, self._sequence = count(10**15), count(1)
        self._interactions, self._nonces = {}, {}
        self._posted = defaultdict(asyncio.Event)
        self._socket = None

    async def __aenter__(self):
        app = web.Application()
        app.add_routes([web.get("/", self._gateway), web.route("*", "/api/v10/{path:.*}", self._rest)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_error):
        await self._runner.cleanup()

    async def until(self, condition):
        """Wait for something that a request or a connection will make true. The limit only ends a hang."""
        async with asyncio.timeout(60):
            while not condition():
                self.changed.clear()
                await self.changed.wait()

    async def post_of(self, move, room):
        """The post that ends with this move, once there is one. Only a post or edit in that room wakes it."""
        async with asyncio.timeout(60):
            while not (found := [one for one in self.messages[room][-3:] if move in moves_in(one)[-1:]]):
                self._posted[room].clear()
                await self._posted[room].wait()
        return found[-1]

    def fail(self, path, status, times=1, *, after=False, **body):
        self.faults.append(Fault(path, status, {"message": "Injected", "code": 0} | body, times, after))

    def shown(self, room):
        return "\n".join(map(text_of, self.messages[room]))

    # The gateway

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            op = json.loads(frame.data)["op"] if frame.type is WSMsgType.TEXT else None
            if op == 1:
                await socket.send_json({"op": 11})
            elif op == 2 and json.loads(frame.data)["d"]["intents"] & MESSAGE_CONTENT:
                await socket.close(code=4014)
            elif op in {2, 6}:
                self._socket = socket
                await (self._identify() if op == 2 else self._dispatch("RESUMED", {}))
                self.connections["identify" if op == 2 else "resume"] += 1
                self.changed.set()
        return socket

    async def _identify(self):
        ready = {
            "user": user(APPLICATION),
            "guilds": [] if self.server == "left" else [{"id": str(GUILD), "unavailable": True}],
            "session_id": "session",
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/",
            "application": {"id": str(APPLICATION), "flags": 0},
            "shard": [0, 1],
        }
        await self._dispatch("READY", ready)
        if self.server != "available":
            return
        await self._dispatch(
            "GUILD_CREATE",
            {
                "id": str(GUILD),
                "name": "Loopback",
                "channels": list(map(channel, CHANNELS)),
                "roles": [{"id": str(GUILD), "name": "@everyone", "permissions": self.permissions}],
                "members": [{"user": user(APPLICATION), "roles": [], "joined_at": None, "flags": 0}],
                "member_count": 1,
            },
        )

    async def _dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def drop_gateway(self):
        await self._socket.close(code=4000)

    async def end_session(self):
        """Make the bot identify afresh, so that it is never sent the events that it missed."""
        await self._socket.send_json({"op": 9, "d": False})

    # Interactions

    def command(self, room, person, name, /, *, focused=None, **options):
        root, *leaves = name.split()
        given = [
            {"name": key, "type": _OPTION_TYPES[type(value)], "value": value, "focused": key == focused}
            for key, value in options.items()
        ]
        given = [{"name": leaves[0], "type": 1, "options": given}] if leaves else given
        return self._interaction(
            room, person, 4 if focused else 2, {"id": "3", "name": root, "type": 1, "options": given}
        )

    def press(self, room, person, message, control, *values):
        """With values, it is a choice from a menu."""
        kind = {"component_type": 3, "values": values} if values else {"component_type": 2}
        interaction = self._interaction(room, person, 3, {"custom_id": control} | kind)
        pressed = {"id": message["id"], "flags": message.get("flags", 0)}
        interaction.payload["message"] = self._message(room, {}) | pressed
        return interaction

    def _interaction(self, room, person, kind, data):
        number = str(next(self._ids))
        member = {"user": user(person), "roles": [], "joined_at": None, "flags": 0, "permissions": "0"}
        self._interactions[number] = Interaction(
            {
                "id": number,
                "token": number,
                "type": kind,
                "data": data,
                "version": 1,
                "application_id": str(APPLICATION),
                "guild_id": str(GUILD),
                "channel": channel(room),
                "member": member,
                "app_permissions": ALLOWED,
                "attachment_size_limit": 10 * 2**20,
            }
        )
        return self._interactions[number]

    async def send(self, interaction):
        interaction.sent = time.perf_counter()
        await asyncio.sleep(self.delay)
        await self._dispatch("INTERACTION_CREATE", interaction.payload)
        return interaction

    async def ask(self, interaction):
        """Send it, and return the reply's message."""
        await self.send(interaction)
        async with asyncio.timeout(60):
            return await interaction.reply

    async def slash(self, room, person, name, /, **options):
        return await self.ask(self.command(room, person, name, **options))

    # HTTP

    async def _rest(self, request):
        path = f"{request.method} /{request.match_info['path']}"
        try:
            body = await self._body(request)
        except (ConnectionError, ValueError):  # The bot was killed in mid-request.
            return web.Response(status=400)
        await asyncio.sleep(self.delay)
        response = self._respond(path, body)
        await asyncio.sleep(self.delay)
        return response

    def _respond(self, path, body):
        self.calls[re.sub("[0-9]+", "N", path)] += 1
        self.changed.set()
        fault = next((one for one in self.faults if one.times and re.match(one.path, path)), None)
        response = self._handle(path, body) if fault is None or fault.after else None
        if fault:
            fault.times -= 1
            return answer(fault.body, fault.status)
        return response

    @staticmethod
    async def _body(request):
        data = await request.read()
        if request.content_type == "multipart/form-data":
            form = json.JSONDecoder().raw_decode(data[data.index(b"\r\n\r\n") + 4 :].decode(errors="ignore"))[
                0
            ]
            return form | {"picture": b"\x89PNG" in data}
        return json.loads(data) if data else None

    def _handle(self, path, body):
        match re.split("[ /]+", path):
            case ["POST", "interactions", number, _, "callback"]:
                return self._callback(self._interactions[number], body)
            case ["POST", "channels", room, "messages"]:
                return answer(self._post(int(room), body))
            case ["PATCH", "channels", room, "messages", message]:
                return answer(self._edit(int(room), message, body))
            case ["DELETE", "channels", room, "messages", message]:
                self.messages[int(room)] = [one for one in self.messages[int(room)] if one["id"] != message]
                return web.Response(status=204)
            case [_, "webhooks", _, token, *_] if token != "hook":
                interaction = self._interactions[token]
                if not interaction.reply.done():  # It was deferred.
                    self._replied(interaction, body | {"flags": 64})
                return answer(self._message(interaction.payload["channel"]["id"], body))
            case ["POST", "users", "@me", "channels"]:
                person = int(body["recipient_id"])
                return answer({"id": str(DMS + person), "type": 1, "recipients": [user(person)]})
            case ["PUT", "channels", *_]:
                return web.Response(status=204)
            case [method, "applications", _, "commands"]:
                if method == "PUT":
                    # Discord gives a menu an empty description.
                    self.commands = [
                        {"description": ""}
                        | one
                        | {"id": "3", "application_id": str(APPLICATION), "version": "1"}
                        for one in body
                    ]
                return answer(self.commands)
        return self._voices(path, body)

    def _voices(self, path, body):
        match re.split("[ /]+", path):
            case [method, "applications", _, "emojis"]:
                made = {"id": str(next(self._ids)), "name": body["name"]} if method == "POST" else None
                return answer(made or {"items": []})
            case [method, "channels", room, "webhooks"]:
                webhook = {
                    "id": room,
                    "channel_id": room,
                    "type": 1,
                    "token": "hook",
                    "user": user(APPLICATION),
                }
                return answer(webhook if method == "POST" else [webhook])
            case ["POST", "webhooks", room, "hook"]:
                return answer(self._post(int(room), body | {"webhook_id": room}) | {"webhook_id": room})
            case ["GET", "channels", room, "messages"]:
                return answer(
                    [
                        self._message(room, one) | one
                        for one in self.messages[int(room)]
                        if "webhook_id" in one
                    ]
                )
        return self._start_up(path)

    def _start_up(self, path):
        application = {
            "id": str(APPLICATION),
            "name": "Cutcard",
            "description": "",
            "icon": None,
            "verify_key": "",
        }
        known = {
            "GET /users/@me": user(APPLICATION),
            "GET /users/@me/guilds": [],
            "GET /oauth2/applications/@me": application
            | {"bot_public": False, "bot_require_code_grant": False, "owner": user(9)},
            "GET /gateway/bot": {
                "url": f"ws://127.0.0.1:{self.port}/",
                "shards": 1,
                "session_start_limit": {"max_concurrency": 1},
            },
        }
        return answer(known[path]) if path in known else answer({"message": "Unknown", "code": 0}, 404)

    def _callback(self, interaction, body):
        if interaction.took:
            return answer({"message": "Already acknowledged", "code": 40060}, 400)
        interaction.took = time.perf_counter() - interaction.sent
        interaction.deferred = body["type"] == 5
        room = int(interaction.payload["channel"]["id"])
        number = interaction.payload["message"]["id"] if body["type"] == 7 else str(next(self._ids))
        message = body.get("data", {}) | {"id": number, "picture": body.get("picture", False)}
        if body["type"] == 4 and not message.get("flags", 0) & 64:
            self.messages[room].append(message)
            self._posted[room].set()
        elif body["type"] == 7:
            self._edit(room, number, message)
        if not interaction.deferred:
            self._replied(interaction, message)
        answered = {"id": interaction.payload["id"], "type": interaction.payload["type"]}
        return answer({"interaction": answered | {"response_message_id": number}})

    @staticmethod
    def _replied(interaction, message):
        interaction.took = time.perf_counter() - interaction.sent
        if not interaction.reply.done():
            interaction.reply.set_result(message)

    def _post(self, room, body):
        if body.get("enforce_nonce") and body["nonce"] in self._nonces:
            return self._nonces[body["nonce"]]
        message = self._nonces[body.get("nonce")] = self._message(room, body)
        if room > DMS:
            self.on_dm(room - DMS, body)
        self.messages[room].append(body | {"id": message["id"]})
        self._posted[room].set()
        return message

    def _edit(self, room, number, body):
        if room > DMS:
            self.on_dm(room - DMS, body)
        for message in self.messages[room]:
            if message["id"] == number:
                message |= body
        self._posted[room].set()
        return self._message(room, body) | {"id": number}

    def _message(self, room, body):
        blank = {
            "attachments": [],
            "mentions": [],
            "mention_roles": [],
            "pinned": False,
            "tts": False,
            "mention_everyone": False,
        }
        return blank | {
            "id": str(next(self._ids)),
            "channel_id": str(room),
            "author": user(APPLICATION),
            "type": 0,
            "content": body.get("content") or "",
            "embeds": body.get("embeds") or [],
            "components": body.get("components") or [],
            "edited_timestamp": None,
        }
