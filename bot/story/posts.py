"""A public message as it is stored, so that later moves can edit it."""

from typing import Self
from uuid import uuid4

from pydantic import BaseModel, Field

from bot.messages.markup import GAP, italic, length
from bot.messages.pictures import AnyPicture
from bot.messages.post import Button, File, Post

_FULL = 2500
"""Once a post's lines are this long, its next step starts a new post."""


class Step(BaseModel):
    """What one move added to a post. Undoing the move removes it, which brings back any line it revised."""

    move: int
    lines: list[tuple[str, str]]
    """Each key and its text. The key is empty for a line that nothing revises."""
    buttons: list[Button] = []
    picture: AnyPicture | None = None
    file: File | None = None


class ChannelPost(BaseModel):
    """A lasting post or, with no steps and no story, a call, which goes when its prompts are answered."""

    id: str = Field(default_factory=lambda: uuid4().hex[-16:])
    thread: int = 0
    """The thread of the home that it is in, if any."""
    speaker: str = ""
    story: str = ""
    author: int | None = None
    """The seat that wrote the story."""
    story_added: int | None = None
    """The move that brought the story, if the post began without one. Undoing that move removes it."""
    story_of: int | None = None
    """The move that the story is the narration of, if that is none of its steps. 0 if there is none."""
    handout: int | None = None
    """The move whose picture it shows."""
    speech: bool = False
    """Whether it is only a speaker's words, in the open, and so may go out under their own name."""
    reply_to: str | None = None
    """The post that this one is a later step of."""
    steps: list[Step] = []
    prompts: list[int] = []
    """The open prompts whose answers it offers."""
    notices: dict[int, str] = {}
    """What it tells each seat that has no prompt in it."""
    pings: list[int] = []
    live: Post = Field(default_factory=Post)
    """All that depends on how the table stands: the calls, their deadline, and the buttons that work."""

    @classmethod
    def read(cls, body: str) -> Self:
        return cls.model_validate_json(body)

    @property
    def lines(self) -> list[str]:
        lines: dict[object, str] = {}
        for number, (key, text) in enumerate(line for step in self.steps for line in step.lines):
            lines[key or number] = text
        return list(lines.values())

    @property
    def keys(self) -> set[str]:
        return {key for step in self.steps for key, _ in step.lines if key}

    @property
    def is_full(self) -> bool:
        return length("".join(self.lines)) > _FULL

    @property
    def is_call(self) -> bool:
        return not (self.steps or self.story or self.handout)

    @property
    def narrated_move(self) -> int | None:
        """The move whose words it holds, unless it has none or that move is undone."""
        if not (self.steps and (self.story or self.handout)):
            return None
        return (self.story_added or self.steps[0].move) if self.story_of is None else self.story_of or None

    def shown(self) -> Post | None:
        """What its message should now say. None means that there should be no message."""
        if self.is_call and not self.prompts:
            return None
        post = self.live.model_copy(update={"speaker": self.speaker, "story": self.story})
        lines = self.lines if self.steps or self.is_call else [italic("Taken back.")]
        post.lines = [*(lines[1:] if lines[:1] == [GAP] else lines), *self.live.lines]
        for step in self.steps:
            post.add(*filter(None, [step.picture, step.file]))
        if not (post.lines or self.story or self.handout or self.prompts):  # Its author removed it.
            return None
        if self.steps:
            first, last = self.steps[0].move, self.steps[-1].move
            post.footer = f"Move {first}" if first == last else f"Moves {first}-{last}"
        return post
