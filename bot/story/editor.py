"""Working a move into the channel's posts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Self

from bot.messages.post import OPENING, Revisable
from bot.render import buttons
from bot.render.compose import RenderedMove, Section
from bot.story import calls
from bot.story.posts import ChannelPost, Step
from data.outbox import Destination, OutboxItem
from data.posts import PostChanges, PostRow, Posts
from data.records import TableRecord
from engine.base.text import who
from engine.menus.forms import forms_of
from engine.model.events import Amended
from engine.model.places import HOME
from engine.play.views import AnyView, PromptView

NARRATOR = "Narrator"
"""What the GM is called when they speak as nobody."""


class Editor:
    """The few posts that one move can change: load them, change them, and ask what to store and send.

    A post is found by a topic, such as `move:41` or `turn:3:7`. See `bot.messages.post.About`.
    """

    def __init__(self, record: TableRecord, bodies: Sequence[str], topics: dict[str, str]) -> None:
        self._record = record
        self._views: dict[int, AnyView] = {}
        self._posts = {post.id: post for post in map(ChannelPost.read, bodies)}
        self._before = {post.id: post for post in map(ChannelPost.read, bodies)}
        self._topics = topics
        self._new_topics: dict[str, str] = {}
        self._successors: dict[str, str] = {}

    @classmethod
    async def load(cls, posts: Posts, record: TableRecord, move: RenderedMove | None = None) -> Self:
        """Load the posts that have live buttons, and those that the move continues or undoes."""
        topics = (
            [_scoped(_topic(section, record), section.thread, record) for section in move.sections]
            if move
            else []
        )
        if move and (amended := move.outcome.amended):
            topics += _topics_of_story(amended, record)
        undone_from = min(move.outcome.undone, default=None) if move else None
        return cls(record, *await posts.find(record.id, [topic for topic in topics if topic], undone_from))

    def add_move(self, move: RenderedMove, pinged: Sequence[int]) -> None:
        """`pinged` has the seats that may be mentioned in the channel just now."""
        for post in self._posts.values():
            post.steps = [step for step in post.steps if step.move not in move.outcome.undone]
            if post.story_added in move.outcome.undone:
                post.story, post.author, post.story_added = "", None, None
            if post.handout in move.outcome.undone:
                post.handout = None
        written: list[ChannelPost] = []
        for section in self._after_amending(move):
            if has_it := self._write(section, move.seat):
                written.append(has_it)
                if has_it.story_of:
                    self._new_topics[_scoped(f"story:{has_it.story_of}", section.thread, self._record)] = (
                        has_it.id
                    )
                # A standing order can continue a move within that same move.
                topic = _scoped(f"move:{self._record.table.move}", section.thread, self._record)
                self._new_topics.setdefault(topic, has_it.id)
        for post in written:
            if post.id not in self._before:
                post.pings = [seat for seat in post.notices if seat in pinged]

        in_sight = all(section.about != OPENING for section in move.sections)
        for thread in dict.fromkeys(one.call_thread for one in self._record.table.prompts.open):
            fresh = [one for one in self._prompts_in(thread) if one.fresh]
            there = [post for post in written if post.thread == thread and not post.speech]
            riding = self._ride(fresh, there, pinged, mover=move.mover if in_sight else None)
            self.add_call([prompt for prompt in fresh if prompt not in riding], pinged)

    def _after_amending(self, move: RenderedMove) -> list[Section]:
        """Put an amendment in the post that has the old words, if one does. Return what is left to say."""
        amended = move.outcome.amended
        if amended is None:
            return move.sections
        topics = _topics_of_story(amended, self._record)
        found = (self._posts[self._topics[topic]] for topic in topics if topic in self._topics)
        original = next((post for post in found if post.narrated_move == amended.move), None)
        if original is None:
            return [replace(one, story_of=amended.move) if one.story else one for one in move.sections]
        original.story = "".join(one.story for one in move.sections)
        original.handout = None if amended.drops_handout else original.handout
        return [replace(one, story="") for one in move.sections if not one.about.amends]

    def _ride(
        self,
        fresh: Sequence[PromptView],
        written: Sequence[ChannelPost],
        pinged: Sequence[int],
        mover: int | None,
    ) -> list[PromptView]:
        """Put prompts on the move's own post where they can be, and return those.

        A turn has a call of its own, since it belongs to no post yet. A post that is only being edited tells
        nobody, so it takes prompts only if they are all the mover's, and it is not an opening post far above.
        """
        table = self._record.table
        riding = [prompt for prompt in fresh if prompt.kind != forms_of(table).turn]
        new = [post for post in written if post.id not in self._before]
        if not (new or (written and all(prompt.player == mover for prompt in riding))):
            return []
        for prompt in riding:
            # One that is about this very move stays with it, even if the move also began a round.
            self._offer((new or written)[0 if prompt.subject == table.move else -1], [prompt], pinged)
        return riding

    def add_call(self, prompts: Sequence[PromptView], pinged: Sequence[int]) -> None:
        for thread in dict.fromkeys(prompt.thread for prompt in prompts):
            there = [prompt for prompt in prompts if prompt.thread == thread]
            self._offer(self._add(ChannelPost(thread=thread)), there, pinged)

    def changes(self) -> PostChanges:
        """Bring every post's live part up to date, and return those that differ from what is stored."""
        for post in self._posts.values():
            asked_there = {prompt.id for prompt in self._prompts_in(post.thread)}
            post.prompts = [prompt for prompt in post.prompts if prompt in asked_there]
            post.live = calls.live_part(post, self._view_in(post.thread))
        changed = [post for post in self._posts.values() if post != self._before.get(post.id)]
        return PostChanges(
            list(map(_row, changed)), self._new_topics, list(self._items(changed)), self._successors
        )

    def _view_in(self, thread: int) -> AnyView:
        if thread not in self._views:
            self._views[thread] = self._record.view_in(thread)
        return self._views[thread]

    def _prompts_in(self, thread: int) -> list[PromptView]:
        return [one for one in self._view_in(thread).prompts if one.thread == thread and not one.stand_in]

    def _items(self, changed: Sequence[ChannelPost]) -> Iterator[OutboxItem]:
        """New posts go first, since people wait for them, and every edit before one is a trip to Discord."""
        home = Destination(self._record.id, None)
        for post in sorted(changed, key=lambda post: post.id in self._before):
            before = self._before.get(post.id)
            if before is None:
                yield OutboxItem(home, "new", post.id, thread=post.thread)
            elif post.shown() != before.shown() or post.handout != before.handout:
                has_step = post.lines != before.lines and len(post.steps) > len(before.steps)
                has_news = post.prompts or has_step or (post.story and post.story != before.story)
                yield OutboxItem(home, "edit" if has_news else "refresh", post.id, thread=post.thread)

    def _write(self, section: Section, mover: int) -> ChannelPost | None:
        """Put a section in the post that it continues, or in a new one. Return the post that has it."""
        topic, also = (
            _scoped(one, section.thread, self._record)
            for one in (_topic(section, self._record), section.about.also)
        )
        found = self._posts.get((self._topics | self._new_topics).get(topic, ""))
        earlier = found if found and found.steps else None
        lines = section.lines
        if earlier and not (section.needs_own_post or earlier.is_full):
            post = earlier
            if lines or section.extras.buttons:
                self._add_step(post, lines, section)
        elif section.is_empty:
            return None
        else:
            post = self._add(self._new_post(section, mover))
            if earlier and section.story and section.about.awaits_story and not earlier.story:
                self._take_over(post, earlier)
                earlier = None
            elif earlier:
                post.reply_to = earlier.id
                if revised := [line for line in lines if line.key in earlier.keys]:
                    self._add_step(earlier, revised)
                    lines = [line for line in lines if line not in revised] or revised
            filler = [Revisable("", section.filler)] if section.filler and not section.story else []
            self._add_step(post, lines or filler, section)
        # Later steps go on editing the first post, and not a reply to it, for as long as it has room.
        target = earlier if earlier and not earlier.is_full else post
        self._new_topics |= dict.fromkeys(filter(None, [topic, also]), target.id)
        return post

    def _new_post(self, section: Section, mover: int) -> ChannelPost:
        table, about = self._record.table, section.about
        is_bare = not (about.topic or section.lines or section.pings or section.extras.buttons)
        return ChannelPost(
            thread=section.thread,
            speaker=NARRATOR
            if about.speech and table.gm and about.speaker == who(table.gm)
            else about.speaker,
            story=section.story,
            story_of=section.story_of,
            author=(section.author or mover) if section.story or section.handout else None,
            handout=table.move if section.handout else None,
            speech=about.speech and is_bare and not table.threads[section.thread].private,
            notices=section.pings,
        )

    def _take_over(self, post: ChannelPost, earlier: ChannelPost) -> None:
        """Move all that an earlier post holds into a new one. Left empty, its message is deleted."""
        post.steps, post.prompts, post.story_added = earlier.steps, earlier.prompts, self._record.table.move
        earlier.steps, earlier.prompts, self._successors[earlier.id] = [], [], post.id

    def _add(self, post: ChannelPost) -> ChannelPost:
        self._posts[post.id] = post
        return post

    def _add_step(
        self, post: ChannelPost, lines: Sequence[Revisable], section: Section | None = None
    ) -> None:
        step = Step(move=self._record.table.move, lines=list(lines))
        if section:
            extras = section.extras
            step.buttons, step.picture, step.file = extras.buttons, extras.picture, extras.file
        post.steps.append(step)

    def _offer(self, host: ChannelPost, prompts: Sequence[PromptView], pinged: Sequence[int]) -> None:
        """Move these prompts' buttons to one post, from wherever they were."""
        ids = [prompt.id for prompt in prompts]
        for post in self._posts.values():
            post.prompts = [prompt for prompt in post.prompts if prompt not in ids]
        host.prompts += ids
        called = [prompt.player for prompt in prompts if prompt.pings and prompt.player in pinged]
        host.pings = list(dict.fromkeys([*host.pings, *called]))


def _topic(section: Section, record: TableRecord) -> str | None:
    if section.about.topic == OPENING.topic:
        return f"session:{record.table.session}" if record.table.running else "table"
    return section.about.topic


def _topics_of_story(amended: Amended, record: TableRecord) -> list[str]:
    """Narration is in its move's post, unless it was added or revealed later."""
    place = amended.place or HOME
    kinds = () if place.is_hidden else ("story", "move")
    return [_scoped(f"{kind}:{amended.move}", place.thread, record) for kind in kinds]


def _scoped(topic: str | None, thread: int, record: TableRecord) -> str:
    """A private thread has topics of its own, so that no step told in it edits a post outside it."""
    return f"{topic}@{thread}" if topic and record.table.threads[thread].private else topic or ""


def _row(post: ChannelPost) -> PostRow:
    live = bool(post.prompts) or any(map(buttons.expires, post.live.buttons))
    last_move = post.steps[-1].move if post.steps else None
    return PostRow(post.id, post.model_dump_json(), live, last_move, post.author)
