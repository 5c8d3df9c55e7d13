"""The practice game: one Scene against a villain, whom a stand-in plays."""

from engine.games.capes.model import moves, script
from engine.games.capes.model.state import Asked
from engine.model.events import Pregen
from engine.model.practice import Lesson
from engine.model.sheets import name_id

_VILLAIN = "Lady Overdue"


def _character(name: str, pitch: str, *, powers: str, styles: str, attitudes: str, debt: int = 0) -> Pregen:
    sheet = f"Name: {name}\nPowers: {powers}\nStyles: {styles}\nAttitudes: {attitudes}\nDebt: {debt}\n"
    return Pregen(id=name_id(name), name=name, pitch=pitch, npc=False, sheet=sheet)


CAST = (
    _character(
        "Captain Drizzle", "commands the weather, apologetically",
        powers="Puddle, Sea Fog, Stiff Breeze, Cloudburst, Thunderbolt",
        styles="Lend an umbrella, Arrive soaked, Part the clouds (powered)",
        attitudes="Sheepish, Kind, Hopeful, Stubborn",
    ),
    _character(
        "Keystone", "was a statue until last Tuesday",
        powers="Stand Still, Pigeon Friends, Marble Fist, Stamp, Hold It Up",
        styles="Strike a pose, Remember the old city, Refuse to budge (powered)",
        attitudes="Curious, Solemn, Gentle, Proud",
    ),
    _character(
        "Purl", "can knit anything to anything",
        powers="Darn, Needle Point, Long Scarf, Unravel, Steel Wool",
        styles="Offer a mint, Know their mother, Knit a net (powered)",
        attitudes="Chatty, Fond, Brisk, Fearless",
    ),
    _character(
        _VILLAIN, "collects whatever was borrowed",
        powers="Paper Cut, Shush, Card Swarm, Date Stamp",
        styles="Peer over spectacles, Quote the rules, Ride the ladder (powered), File it away (powered)",
        attitudes="Prim, Patient, Wounded, Implacable",
        debt=1,
    ),
)  # fmt: skip

LESSON = Lesson(
    title="The Overdue Bridge",
    premise="Capes has no GM. One player sets a Goal, and everyone fights over it with dice. Today the "
    "villain wants a bridge, and you are the only hero in sight.",
    allies=[_VILLAIN],
    beats=[moves.Frame(setting=script.SETTING, salt=0, text=script.OPENING)],
    won="That evening, a card drops through the mayor's door. It is about the moon.",
    lost="",  # Nobody in Capes goes down.
    hints={
        Asked.CAST: "Each Scene starts with who plays whom. Tap Choose a character…, and then Play.",
        Asked.ACTION: "To stop her, get the Against die above the For die. Tap Take my turn, then Roll a "
        "die… and Against, then any ability under Raise it with…",
        Asked.KEEP: "You have seen the roll. Keep it if it helps your side, or else turn it back.",
        Asked.REACT: "Tap React… and pick an ability to roll that die again. If you like it as it is, tap No "
        "reaction.",
        Asked.OPENING: "A Page is one round. Tap Claim… and pick your side: Against, to stop her.",
        Asked.EXTRA: "Tap Extra Action… for one more roll, or No extra Action to keep your Story Token.",
        Asked.PAIRING: "Tap Best pairing. It earns you what it can for a later Goal.",
        Asked.GIFT: "Capes pays people for losing well. Pick who gets this.",
        Asked.ENDING: "The ending is yours. Tap Narrate to write it, or Tell it for me.",
    },
)
