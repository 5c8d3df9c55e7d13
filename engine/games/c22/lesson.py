"""C22's practice game: two checks and a fight, on a ferry with a wedding cake."""

from engine.games.c22.model import events
from engine.games.c22.model.state import Asked
from engine.model import moves
from engine.model.events import RoundBegan
from engine.model.practice import LEARNER, Lesson
from engine.model.prompts import TURN
from engine.rules.calls import CALL

_DUCHESS = """\
Name: The Duchess
Health: 76
Avoidance: 4
Armor: 0
Movement: 4
Notes: The oldest eelhound on the river, with one tooth left, and that a sweet one
"""

LESSON = Lesson(
    title="The Cake Must Cross",
    premise="A wedding waits on the far bank. The cake is on this one, and you have promised to fix that.",
    allies=("Brask Underhill",),
    beats=(
        moves.StartSession(
            salt=0,
            text="Fog lies on the river. The ferry pushes off with you, Brask the lock-keeper, "
            "Mrs Pell the baker, and five tiers of lemon cake.",
        ),
        moves.CallCheck(
            player=LEARNER,
            check="Awareness",
            text="Halfway over, the ducks all leave at once. What do they know?",
        ),
        moves.Say(
            name="Mrs Pell",
            text="That's no log. That's the Duchess! She had my last three weddings and a christening.",
        ),
        moves.AddCharacter(sheet=_DUCHESS, npc=True),
        moves.StartRounds(
            text="An eelhound as long as the ferry heaves herself over the rail. She has one tooth left, "
            "and it is a sweet one."
        ),
        moves.CallCheck(
            player=LEARNER,
            check="Athletics",
            text="The Duchess flops overboard to sulk. The ferry rocks, and the top tier slides. Dive!",
        ),
    ),
    won="The ferry bumps the jetty as the bells begin. Mrs Pell turns the cake's worst side to the wall, "
    "and cuts you the first slice.",
    lost="You wake on the jetty, under Brask's coat. The wedding had biscuits, and somewhere downriver "
    "the Duchess is very happy.",
    hints={
        CALL: "A check draws a card from your own deck and adds your skill, to beat 7. Tap a skill.",
        events.Checked: "A card of the skill's colour gains 1, and any other loses 1. "
        "Drawn cards stay out until a Joker has your deck shuffled.",
        RoundBegan: "Everyone drew a card for their place in the order: ♠ first, then ♣, ♦ and ♥.",
        TURN: "A turn gives you two cards. Tap “Take my turn”, a card's “Weapon”, then “Attack”. "
        "Do the same with the other card, and tap “End turn”.",
        events.Struck: "An attack that beats Avoidance does its total in damage, and any other does half. "
        "Armor comes off that. A “stronger form” only changes the story.",
        events.Cast: "The GM says what a spell does. Here it will harm a foe or heal a friend, "
        "when the Duchess's turn comes.",
        Asked.FACES: "A face card or the Red Joker lets you choose a card's suit. Tap the one you want.",
        Asked.KING: "A King lets you send your next cards to the bottom. Tap “Look…” to see them.",
        Asked.QUEEN: "A Queen lets you put your next three cards in order. Tap “Look…” to see them.",
    },
)
