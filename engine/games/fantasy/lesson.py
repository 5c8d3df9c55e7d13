"""Fantasy Core's practice game: two checks, and a fight over a bell."""

from engine.games.fantasy.model import events
from engine.games.fantasy.model.state import Asked
from engine.games.fantasy.model.tasks import Task
from engine.model.moves import AddCharacter, CallCheck, Say, StartRounds, StartSession
from engine.model.practice import LEARNER, Lesson
from engine.model.prompts import TURN
from engine.rules.calls import CALL

_SEXTON = """\
Name: The Old Sexton
Class: Opponent
Heart: 11
Effects: Disadvantage
Notes: Rang the bell for forty years, and would like a lie-in
"""
_RINGER = """\
Name: Bony Ringer
Class: Lesser Undead
Heart: 3
Notes: The last sexton but one
"""

LESSON = Lesson(
    title="The Bell of Nether Wick",
    premise="Someone has stolen the village bell, and nobody has woken on time since. "
    "You and Wren Tolliver have been hired to fetch it back.",
    allies=["Wren Tolliver"],
    beats=[
        StartSession(
            salt=0,
            text="A bell-wide furrow leads from the tower to the crypt. On the steps sits the gravedigger, "
            "who has seen nothing, and would like to be talked into saying more.",
        ),
        CallCheck(player=LEARNER, check=Task.SOCIAL, text="You try to win her over."),
        Say(
            name="The Gravedigger",
            text="Oh, go down if you're going. But tiptoe. He's only just dropped off.",
        ),
        CallCheck(player=LEARNER, check=Task.TRAINED, text="You creep down the stairs, towards the snoring."),
        AddCharacter(
            sheet=_SEXTON,
            npc=True,
            text="At the bottom stands the bell, stuffed with pillows. Wren pulls one out. BONG. "
            "An old man sits up, half asleep, and so does the skeleton beside him.",
        ),
        AddCharacter(sheet=_RINGER, npc=True),
        Say(name="The Old Sexton", text="Forty years I rang that thing. All I want is ONE lie-in!"),
        StartRounds(),
    ],
    won="The Sexton gets his lie-in after all. You roll the bell home, and Nether Wick agrees to ring it "
    "an hour later. Wren leaves him the pillows.",
    lost="You wake at noon in the inn, with a lump on your head. Wren has dragged you out, and gone back for "
    "the bell. The cards will be kinder next time.",
    hints={
        CALL: "A check is one card: red succeeds, and so does any ace or the Joker. Tap “Draw”.",
        Asked.FATE: "Fate is your luck: each one buys another card, and your best counts. "
        "Tap “Draw again (1 Fate)”, or “Keep my Fate” for later.",
        TURN: "Tap “Take my turn”, pick a foe, tap “Fight”, and then “End turn”. "
        "Any spells are under “Other moves”.",
        events.Fought: "Both sides draw, and the lower card gets hurt, unless it is a sniper's. "
        "Damage comes off Armor and then Heart, and at 0 Heart you are down.",
        events.FateEarned: "Fate comes back: for an ace or the Joker on a check, "
        "or for felling a foe with a Jack or better.",
        events.Paid: "Spells cost Magic, which comes back with a rest. A lethal one passes Armor.",
    },
)
