"""The words that a stand-in has for a Scene: a setting, its Goals, narration for rolls, and endings."""

from engine.games.capes.model.goals import Side

SETTING = "Penny Bridge, at rush hour"
OPENING = (
    "The city borrowed Penny Bridge in 1911, and never took it back. This morning a tall woman in a grey "
    "cardigan is walking down the middle of it, with a date stamp the size of an anvil."
)

BRIDGE = "Repossess the bridge"
GOALS = {
    BRIDGE: "“This bridge is overdue.” I take hold of one end and start to roll it up, buses and all. "
    "“I don't suppose that anyone means to stop me?”",
    "Get the school bus across": "There are thirty children on the number 12, and every one is cheering.",
}
"""Each Goal's name, and the narration that sets it."""

_ROLLS = {
    "Paper Cut": "I draw one crisp envelope along the main cable. It twangs, and begins to fray.",
    "Shush": "“Shh.” The sirens stop. So do the gulls, and whatever you were about to shout.",
    "Card Swarm": "I open a little oak drawer, and ten thousand index cards come out at you like wasps.",
    "Date Stamp": "Down comes the stamp. RETURNED, says the road, in red letters a bus long.",
    "Peer over spectacles": "I look at you over my spectacles, until you remember a book under your bed.",
    "Quote the rules": "“Clause nine: and all who are standing on it.” I turn the page to show you.",
    "Ride the ladder": "My ladder comes rattling along the railings, and I sail past you on the top rung.",
    "File it away": "I file the toll booth under T. It is gone, with a small and tidy click.",
    "Prim": "I straighten a lamp post, so that it will roll up neatly with the rest.",
    "Patient": "“I have sent four hundred reminders. I can wait while you tire yourself out.”",
    "Wounded": "“Nobody ever brings anything back,” I say, and pull harder so as not to cry.",
    "Implacable": "I push up the sleeves of my cardigan. Somewhere below us, a rivet pops.",
}
"""For each ability of Lady Overdue, the villain of the practice game."""

_ENDINGS: dict[tuple[str, Side | None], str] = {
    (BRIDGE, Side.FOR): "The last commuter hops clear, and Penny Bridge rolls up like a stair carpet. Lady "
    "Overdue tucks it under one arm. “You may borrow it again on Monday.”",
    (BRIDGE, Side.AGAINST): "Penny Bridge unrolls with a boom, and every bus lands on its wheels. Lady "
    "Overdue sighs, and inks her stamp. “Renewed. For three weeks.”",
    (BRIDGE, None): "Penny Bridge sticks, half rolled. Lady Overdue checks her watch, and goes to lunch.",
}
_ANY_ENDING = {
    Side.FOR: "For a moment it could go either way. Then the last resistance gives, and it is done.",
    Side.AGAINST: "It comes within an inch of happening, and there it is stopped for good.",
    None: "Neither side will give an inch, and at last both step back to get their breath.",
}


def roll(ability: str) -> str:
    return _ROLLS.get(ability, f"I see my chance, and take it: {ability}!")


def ending(goal: str, winner: Side | None) -> str:
    """How a Goal ends. A deadlock has no winner."""
    return _ENDINGS.get((goal, winner), _ANY_ENDING[winner])
