"""Dice notation, with no table: `notation` reads it into a `formula`, and `rolling` rolls that."""
