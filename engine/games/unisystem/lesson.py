"""Unisystem's practice game: a test that the Director calls for, and then a fight with one foe."""

from engine.games.unisystem.model import events
from engine.games.unisystem.model.state import Asked
from engine.model import moves
from engine.model.practice import LEARNER, Lesson
from engine.model.prompts import TURN
from engine.rules.calls import CALL

_BEAR = """\
Name: The Stuffed Bear
Strength: 2
Dexterity: 1
Constitution: 3
Intelligence: 1
Perception: 1
Willpower: 2
Life: 54
Skills: Claws 3, Dodge 1
Weapons: Dusty Paw 6
Notes: Has held the same pose since 1887
"""

LESSON = Lesson(
    title="Closing Time",
    premise="Something walks the town museum at night. Osric Penn, the porter, has asked you to stay late.",
    allies=["Osric Penn"],
    beats=[
        moves.StartSession(
            salt=0,
            text="Midnight, in the Hall of Mammals. Osric's torch finds a glass case, open and empty. "
            "A trail of sawdust leads off into the dark.",
        ),
        moves.CallCheck(
            player=LEARNER,
            check="Perception + Notice",
            text="A floorboard creaks. Can you tell where, before it creaks again?",
        ),
        moves.Say(
            name="The Stuffed Bear",
            text="Behind you, as it happens. I have held my arms up since 1887, and I should like to bring "
            "them down on somebody.",
        ),
        moves.AddCharacter(sheet=_BEAR, npc=True),
        moves.StartRounds(text="Osric borrows a sabre from the wall. The bear steps over the velvet rope."),
    ],
    won="The bear sits down in a drift of its own sawdust. “Oh, that is better,” it says, and is still. "
    "Osric wheels it back to its case, and changes the label to “Bear, resting”.",
    lost="You wake at dawn in a glass case, sore all over, with your arms above your head. "
    "Osric is looking for the key. The bear has taken your coat, and the first bus.",
    hints={
        CALL: "A test is a card + an Attribute + a skill, and 9 or more succeeds. "
        "Tap Flip to turn the deck's top card.",
        TURN: "To attack, tap Take my turn. Pick Strength or Dexterity, put the bear in Against, and tap "
        "Test. After one attack, tap End turn.",
        Asked.DAMAGE: "You won, so your weapon deals its damage. Tap Hit with…, and then End turn.",
        Asked.RESIST: "Match the bear's total or beat it, and you are not hurt. "
        "Tap Flip, or Resist… to add Dodge or play a card of your own.",
        Asked.BOTCH: "A Joker and then a black card is a botch, the worst kind of failure. "
        "Tap Give up a card… to soften it with a red one, or Take the botch.",
        events.Decided: "In an attack both sides make a test. The higher total wins, if it reaches 9.",
        events.Hit: "Damage comes off Life, and at 0 a character is down. For a surer hit, pick a high Card "
        "from your hand in place of the flip: each can be played once.",
    },
)
