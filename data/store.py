"""The way in to everything that is stored."""

from pathlib import Path

from data.chat import Chat
from data.history import History
from data.holds import Holds
from data.outbox import Outbox
from data.people import People
from data.pictures import Pictures
from data.posts import Posts
from data.preferences import Preferences
from data.servers import Servers
from data.sqlite.database import Database
from data.tables import Tables
from data.timers import Timers


class Store:
    """The database, with one object for each kind of thing in it."""

    def __init__(self, path: Path) -> None:
        self.db = Database(path)
        self.tables = Tables(self.db)
        self.history = History(self.db)
        self.chat = Chat(self.db)
        self.people = People(self.db)
        self.preferences = Preferences(self.db)
        self.timers = Timers(self.db)
        self.holds = Holds(self.db)
        self.servers = Servers(self.db)
        self.posts = Posts(self.db)
        self.pictures = Pictures(self.db)
        self.outbox = Outbox(self.db)
