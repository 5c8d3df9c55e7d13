"""red23's practice game: one Feat, and then a small fight."""

from engine.games.red23.model import events
from engine.games.red23.model.moves import AddMooks
from engine.games.red23.model.state import PromptKind
from engine.model import moves
from engine.model.events import RoundBegan
from engine.model.practice import LEARNER, Lesson
from engine.model.prompts import TURN
from engine.rules.calls import CALL

_SNOOZE = """\
Name: Doctor Snooze
Physical: 3
Mental: 4
Social: 3
Spades: 3
Traits: Catching Yawn
Chips: 2 white
Notes: Has not had a lie-in since the bell was hung
"""

LESSON = Lesson(
    title="Five More Minutes",
    premise="Someone has stopped the town clock, and morning will not come until it strikes.",
    allies=("Kiln",),
    beats=(
        moves.StartSession(
            salt=0,
            text="It has been one minute to six for three hours. The bread will not rise, and nor will the "
            "sun. You and Kiln stand under the clock tower, where a light is burning.",
        ),
        moves.CallCheck(
            player=LEARNER,
            check="clubs",
            text="The tower stairs are stuffed with pillows, all the way up. Kiln starts digging. Can you "
            "keep up?",
        ),
        moves.AddCharacter(
            sheet=_SNOOZE,
            npc=True,
            text="You reach the belfry, spitting feathers. A man in a nightcap is tying a quilt round the "
            "bell.",
        ),
        moves.Say(
            name="Doctor Snooze",
            text="Thirty years I have lived next door to this thing. Nobody is getting up. "
            "Sheep! Tuck them in.",
        ),
        AddMooks(name="Clockwork Sheep", count=5, trait="Steel Wool"),
        moves.StartRounds(),
    ),
    won="Kiln pulls the quilt off the bell, and six o'clock rolls out over the roofs with the sun behind it. "
    "Doctor Snooze sleeps through the whole thing. He has never looked happier.",
    lost="The floor is really very comfortable. You wake at noon under a quilt, to the sound of the bell: "
    "the bakers stormed the tower, and they have saved you a bun.",
    hints={
        CALL: "A Feat adds an Attribute to a card of its suit from your hand, and a higher total earns more "
        "chips. Tap “With my best card”.",
        PromptKind.TAKE: "Red chips do damage, Whites block it, and Blues buy new cards. If in doubt, "
        "pick Red.",
        TURN: "Tap “Take my turn” for a Feat, and add a Trait and a Tool to earn more chips. Only Reds hurt "
        "a foe, so tap it again, pick “How many” and “Spend Reds”. Then “End turn”.",
        PromptKind.DEFEND: "Your defence comes off the attacker's total, so they earn fewer chips. Tap the "
        "first button, which is a sound one.",
        PromptKind.DAMAGE: "“Block” spends a White to cancel each Red. “Take the hit” lowers your "
        "Attributes, and with all four at 0 you are down.",
        PromptKind.SPILL: "You called the shot, so you say where the rest of the damage goes. Tap any "
        "Attribute.",
        PromptKind.COMPLICATION: "An Attribute at 0 leaves a lasting mark. Tap “Nemesis”, which costs you "
        "nothing in this fight.",
        PromptKind.JOKER: "A Joker lets you pick your place in each round. Tap “Go first”.",
        events.MooksAdded: "Mooks are small fry who act as one. Each Red that you spend on them removes one.",
        events.Attacked: "A Feat does no damage by itself. It earns chips, and each Red that is spent "
        "and not blocked does 1.",
        RoundBegan: "Everyone draws a card for their place in the fight, and the highest goes first.",
        events.Refreshed: "Hands do not refill by themselves. On your turn, “End with a Blue…” has a "
        "Refresh, which draws you back to five cards.",
    },
)
