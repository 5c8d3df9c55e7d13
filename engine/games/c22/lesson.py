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
Health: 62
Avoidance: 6
Armor: 0
Movement: 4
Skills: Gums 1 (Brawling)
Notes: The oldest eelhound on the river, with one tooth left, and that a sweet one
"""

LESSON = Lesson(
    title="The Cake Must Cross",
    premise="A wedding waits on the far bank. The cake is on this one, and you have promised to fix that.",
    allies=("Wystan Creel",),
    beats=(
        moves.StartSession(
            salt=0,
            text="Fog lies on the river. The ferry pushes off with you, Wystan the eel-catcher, "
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
    lost="You wake on the jetty, under Wystan's coat. The wedding had biscuits, and somewhere downriver "
    "the Duchess is very happy.",
    hints={
        CALL: "A check draws a card from your own deck, and hopes to beat 7. Tap a skill to draw.",
        events.Checked: "A card of the skill's colour gains 1, and any other loses 1. "
        "Drawn cards stay out until a Joker has your deck shuffled.",
        RoundBegan: "Everyone drew a card for their place in the order: ♠ first, then ♣, ♦ and ♥.",
        TURN: "You have two cards to spend. Tap **Take my turn**, then a card's **Weapon** to attack. "
        "Do the same with the other, and then tap **End turn**.",
        events.Struck: "An attack that beats the target's Avoidance does its total in damage. "
        "Any other does half. Armor comes off that, and at 0 Health you are down.",
        events.Cast: "The Dealer says what a spell does. This one will, on the Duchess's turn: "
        "it harms a foe, or heals a friend.",
        Asked.FACES: "A face card or the Red Joker lets you choose a card's suit. Tap the one you want.",
        Asked.KING: "A King lets you send your next cards to the bottom. Tap **Look…** to see them.",
        Asked.QUEEN: "A Queen lets you put your next three cards in order. Tap **Look…** to see them.",
    },
)
