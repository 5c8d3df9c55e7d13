"""The rules: synchronous, with no I/O, no clock and no Discord. `engine.play.apply` is the way in."""
