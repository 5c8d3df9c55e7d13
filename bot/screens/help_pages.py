"""`/help`: what this person can do right now, and short pages by topic."""

from collections.abc import Iterable, Iterator

from bot.messages.markup import escape, italic
from bot.messages.post import ROW, ROWS, Item, Post, button, menus
from bot.render import buttons, prompts
from bot.render.renderer import renderer_named, renderer_of
from bot.screens import decks
from bot.settings import Settings
from engine.base.names import Choice, pick
from engine.base.text import listing, who
from engine.menus.forms import forms_of
from engine.menus.shared import SHARED
from engine.model.registry import GAME_KEYS
from engine.play import require_open
from engine.play.views import AnyView

_PAGES = {
    "tables": """\
**Tables**
A table lives in a channel, thread or forum post, and keeps everything between visits.
To start: one of you uses `/table open`, and is the host. Each player taps **Join** and picks a character. \
The host taps **Start session**.
You are pinged when it is your move. **My moves**, on the pinned board, has all that you may do.
`/hand` shows your cards, to you alone. `/table status` shows who is awaited. `/table leave` frees your seat.
To learn alone, `/table practice` is a short game with hints.
The host has `/table settings`, `kick`, `host`, `close` and `reopen`.""",
    "characters": """\
**Characters**
`/character pregen` gives you a ready-made one. `/character create` opens a form with a sheet to fill in, \
and `/character import` reads one from a text file.
`/character show`, `edit` and `export` work on a sheet, and `portrait` gives it a face. `assign` hands a \
character to another player, and `retire` takes one out of the story.
Players' sheets are open to all. In a game with a GM, an NPC's is the GM's to show.""",
    "campaigns": """\
**Campaigns**
`/undo` takes back your last move, if it drew and rolled nothing. The host can undo anyone's, up to 20 back, \
and can set any number, name or card with `/table adjust`.
`/session end` reveals the seed of the session's cards and dice, with a file that anyone can check.
Between sessions, `/table export` saves the campaign, and `/table import` opens it in any server.
`/table delete` erases a table, and `/me forget` erases you from all of them.""",
    "scenes": """\
**Scenes**
Play in the table's channel or in any thread of it: a result appears where its move was made.
`/scene start` gives a place a title, and can open a public or private thread for it.
`/scene spotlight` waits for a post from one player, or from all. Any move answers it, or an ordinary message.
The GM calls for a check with `/ask`, and says what the campaign is about with `/table premise`.
`/token clock` starts a clock, which is a counter that the board shows, or moves one on.
`/table x-card` asks everyone to stop and change course. Nobody is told who used it.
**My moves**, then **Story…**, has buttons for these.""",
    "story": """\
**Story**
`/say` speaks as your character or, for the GM, as the narrator. Its `name` option makes up a speaker, and \
`image` shows a picture. Most moves take narration in `text` too.
To keep an ordinary message, hold or right-click it, and pick **Apps**, then **Add to the story**. Lines \
that begin with `//` or `((` are left out. **Apps** also has **Edit**, **Remove from the story** and \
**Who said this**.
With `recording`, in `/table settings`, the host can take in everyone's chat. `/me notify record:False` \
opts you out.
`/table recap` tells what you missed. `/table book` gives the whole story as a book, and \
`/table transcript` with every result.""",
    "secrets": """\
**Secrets**
What you type in a private thread stays in it. `/whisper` is for one player.
A check or a roll with `hidden` is for you and the GM, until one of you taps **Reveal**.
The GM prepares an NPC off stage with `hidden`, brings them on with `/character enter`, and keeps \
notes with `/table notes`.
Your recap, transcript and book hold your own secrets, and nobody else's. Changes to the board, such as a \
wound or a shorter hand, cannot be hidden.""",
    "waiting": """\
**Waiting**
A question pings you when it is asked, and once more as a nudge. At its deadline you get the \
default answer, which spends nothing of yours.
Standing orders answer for you at once. `/me orders` sets them, and has one button for the usual ones.
`/me inbox` lists what waits for you at every table.
`/me away` has your defaults given at once until your next move, as do two missed deadlines in a row. \
With `cover`, a friend plays for you instead.
`/me notify` moves pings to your DMs, turns them off, or sets quiet hours.
Anyone can `/table nudge`. The host has `/table force`, `/table pause` and `/table resume`, and \
sets the times with `/table settings`.""",
    "turns": """\
**Turns**
Outside rounds anyone may act. The host begins rounds with `/turn start` and ends them with `/turn stop`.
**Take my turn**, or `/turn take`, opens your choices, and `/turn end` ends your turn.
The host can `/turn skip` one, and `/turn add` or `remove` a character.
In `blocks` order, allies who are next to each other take their turns at the same time.
The `encounter` option of `/turn start` brings in a ready-made fight, scaled to the party. With \
`/turn stand-in`, or **Stand-in…** on an NPC's turn, the GM lets NPCs play themselves.
A game with no rounds has a page on its own order of play.""",
    "decks": """\
**Decks**
Any table can have decks of its own. The host adds one with `/deck new`: a tarot, standard cards, a \
file, or lines of `Name | text` pasted into a form. A game's rules never touch them.
`/deck` has `draw`, `play`, `discard`, `give`, `show`, `return`, `steal`, `peek` and `shuffle`. The host \
has `/deal`. With several decks, the `deck` option says which.
`/deck pass` passes every hand on once everyone has played a card, and with `draft` until none are left. \
`/deck reveal` turns face-down cards over together. Both ping whoever is awaited.
A deck lasts between sessions, and what was drawn stays in its discards until it runs out or is shuffled.
**My moves** has **Decks…**, with buttons for these. If it is not there, look under **Story…**""",
    "dice": """\
**Dice**
`/roll` works at any table, and where there is none. Words after the dice are a label: `d20+5 stealth`.
`2d6+1`, `(d8+2)*3`, `d%`, `4dF` · sums, percentile and Fate dice
`4d6kh3`, `2d20kl1`, `4d6dl1`, `d20 adv` · keep or drop
`3d6!` · a top face explodes, or aces: it adds another die
`4d6ro1`, `4d6rr1` · reroll 1s once, or until there are none
`6d10t7`, `6d10t7f1` · count 7s and up, less any 1s
`d20+5 vs 15` · a target for the total
`6 4d6kh3` · the same roll six times
`sw8+1`, `sw8 vs 6`, `sw6 w0` · a Savage Worlds trait roll with its wild die, or with `w0` none
With `hidden`, only you and the GM see it. To roll by taps: **My moves**, **Story…**, **Roll dice…**""",
    "privacy": """\
**Privacy**
The bot stores your Discord id, your display name and your settings, and what you give it at a table: \
sheets, moves, narration, whispers and pictures. It keeps the words of an ordinary message only if you \
add it to the story, or your table has told you that it records chat. `/me notify record:False` opts you out.
It sends nothing to anyone but Discord. Whoever runs the bot can read all that it stores, secrets included.
`/me forget` erases your name, id, narration, chat and pictures from every table, and `/table delete` erases \
a table. If the bot is removed from a server, its tables there are erased, by default after 30 days.
Backups keep erased things for a while longer, and messages that are already in Discord stay there.""",
}


def topics() -> list[Choice[str]]:
    """Each page of `/help`, the shared ones first."""
    groups = [_PAGES, *(renderer_named(key).help.topics for key in GAME_KEYS)]
    return [Choice(topic, topic, page) for pages in groups for topic, page in pages.items()]


def page(topic: str) -> Post:
    return Post(lines=pick(topic, topics(), "a help topic").splitlines())


def about_the_host(settings: Settings, *, on_a_page: bool) -> Iterator[str]:
    """The last lines of any help: the privacy policy, and how to reach whoever runs the bot."""
    if settings.privacy_url:
        yield f"Privacy policy: {_with_links(settings.privacy_url)}"
    elif not on_a_page:
        yield italic("`/help topic:privacy` says what is stored about you.")
    if settings.contact:
        yield f"To reach whoever runs this bot: {_with_links(settings.contact)}"


def _with_links(text: str) -> str:
    words = text.split()
    return " ".join(
        f"<{word}>" if word.startswith(("https://", "http://")) else escape(word) for word in words
    )


def checking_the_deal(session: int) -> Post:
    return Post().add(
        "**Checking the deal**",
        "Every card and roll of a session follows from one secret seed. Before play, the bot posts its "
        "hash as the *seal of the deal*, so that it cannot change the seed afterwards.",
        f"The file that closes Session {session} has its seed, and every card and roll. "
        "Anyone who has Cutcard can check it against that session's seal:",
        f"`cutcard verify session-{session}-audit.json SEAL`",
    )


def without_table() -> Post:
    return Post().add(
        "**Cutcard** deals cards and keeps the books for tabletop roleplaying games, a few minutes a day.",
        f"There is no table here yet. `/table open` starts one for {listing(GAME_KEYS, 'or')}.",
        "To learn alone, `/table practice` is a short game with hints. `/roll` needs no table.",
        _more(_PAGES),
        button("Practise…", "practices", primary=True),
    )


def right_now(view: AnyView) -> Post:
    table = view.table
    post = Post().add(f"This table plays **{view.game.title}**, and {who(table.host)} is its host.")
    if table.practice and (table.closed or view.seat not in table.seats):
        post.add("It is a practice game. `/table practice` starts another, and `/table open` a real table.")
    elif table.closed:
        post.add("It is closed. The host can use `/table reopen`, or anyone can `/table open` a new one.")
    elif view.seat not in table.seats and not buttons.joining(table, view.seat):
        post.add("There is no seat for you just now. Ask the host for one.")
    elif view.seat not in table.seats:
        then = "to have your character back" if table.played_by(view.seat) else "and pick a character"
        post.add(f"To play, tap **Join** {then}.", buttons.JOIN)
    else:
        _advise(post, view)
        if table.running:
            post.add(renderer_of(view).help.actions)
    return post.add(
        *prompts.awaited_lines(view, besides=view.my_prompts),
        _more([*renderer_of(view).help.topics, *_PAGES]),
    )


def _advise(post: Post, view: AnyView) -> None:
    renderer = renderer_of(view)
    post.add(*renderer.help.advice(view, renderer.info_button))
    add_moves(post, view)
    post.add(*decks.way_in(view))
    if view.table.session:
        post.add(buttons.RECAP)
    is_in_charge = view.person == view.seat in {view.table.host, view.table.gm} and not view.table.practice
    if view.table.running and is_in_charge:
        post.add(button("End session…", "ending"))


def add_moves(post: Post, view: AnyView) -> None:
    """The answers to the viewer's prompts, and under them the moves that they can put together."""
    own = view.seat == view.person
    forms = [
        form
        for form in (*forms_of(view.table).listed, *(SHARED if own and not view.table.practice else ()))
        if form.is_possible(view)
    ]
    if view.table.practice and not view.my_prompts:  # The story is moving on by itself.
        forms = []
    shortcuts = renderer_of(view).shortcuts(view)
    if not own:
        post.lines.insert(0, f"**You are playing for {who(view.seat)}.**")
    asked = [prompt for prompt in view.inbox if not prompt.quiet] if own else view.my_prompts
    if own and len(asked) < len(view.inbox):
        post.add(italic("You have a result to narrate, when you like: see **Story…**"))
    prompts.add_first(post, asked, room=ROWS - 1 - bool(forms) - len(shortcuts))
    post.buttons = list(dict.fromkeys([*buttons.covering(view)[:2], buttons.STORY, *post.buttons]))
    post.rows[:0] = shortcuts
    if len(forms) > ROW:
        post.add(*menus("Make a move…", [Item(value=form.key, label=form.label) for form in forms], "plan"))
    elif forms:
        post.rows.append([button(f"{form.label}…", "plan", form.key) for form in forms])


def my_moves(view: AnyView) -> Post:
    """What waits for the viewer, and what else they may do."""
    require_open(view.table)
    view.require_seat()
    post = Post()
    _advise(post, view)
    return post.add(*prompts.awaited_lines(view, besides=view.my_prompts))


def _more(pages: Iterable[str]) -> str:
    return italic(f"To read more, give `/help` a `topic`: {listing(pages, 'or')}.")
