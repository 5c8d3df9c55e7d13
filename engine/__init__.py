"""The rules: synchronous, with no I/O, no clock and no Discord. `engine.play` is the way in."""
