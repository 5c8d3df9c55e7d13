"""The campaign as a book: `record` reads its story, `model` holds it, and `formats` makes the files."""
