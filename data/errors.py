"""Faults in what is stored, worded for whoever hosts the bot."""


class DatabaseError(Exception):
    """The database file cannot be used, and has been left as it was."""


class UnreadableTableError(Exception):
    """One table's state cannot be read. Other tables are not affected."""
