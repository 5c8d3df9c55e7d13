"""Short sessions, played to their end, and the audit files and exports that come of them."""

from engine.games.capes.model import moves as capes
from engine.games.red23.model.moves import Feat, FinishTurn
from engine.model import events, moves
from engine.play import campaign
from engine.play.views import view_for
from tests.support.games.capes import CapesTable
from tests.support.games.red23 import Red23Table
from tests.support.tables import ANN, BO, GM, NOW


def cards_session():
    """A session of red23 with cards played, drawn and shuffled, and with moves undone."""
    game = Red23Table.dealt()
    card = game.table.hand(ANN)[0]
    game.play(ANN, Feat(suit=card.suit, card=card, trait="Perfect")).play(ANN, FinishTurn(refresh=True))
    game.play(GM, game.undo(2)).play(GM, moves.StartRounds()).play(GM, game.undo())
    return game.play(BO, Feat(suit="clubs", trait=game["Kiln"].traits[0])).end_session()


def dice_session():
    """A session of Capes with dice rolled, and one roll undone."""
    game = CapesTable().framed().play(1, capes.CreateGoal(name="Heist"))
    game.play(2, capes.Roll(goal="Heist", ability="Nova", die="for", aim="ask")).play(1, game.undo())
    for seat in (2, 3, 4):
        game.play(seat, capes.Roll(goal="Heist", ability="Nova", die="for", aim="ask"))
        game.play(seat, moves.Answer(prompt=game.ask(seat, "keep").id, key="back"))
    return game.end_session()


def audit_of(game):
    return game.happened(events.SeedRevealed)[0].audit


def chance_in(audit):
    """All that an audit file says about cards and dice.

    That leaves out only its labels, which no seed can vouch for: the game, and the numbers of the session and
    of each move.
    """
    moves = [(move.records, move.undone_by is not None) for move in audit.moves]
    return audit.model_dump(exclude={"game", "session", "moves"}), moves


def exported(table):
    return campaign.export(view_for(table, table.director), {})


def export_of(game):
    return campaign.export(view_for(game.table, GM), {}).write()


def import_(data):
    return campaign.reopen(campaign.read(data), seed="new", now=NOW).table
