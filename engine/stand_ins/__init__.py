"""Stand-ins: simple players, for a practice game, for NPCs, and for measuring a fight."""
