-- Ordinary messages that are part of a table's story.
CREATE TABLE chat (
    message   INTEGER PRIMARY KEY,  -- Discord's id, which grows with time
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    move      INTEGER NOT NULL,     -- the last move before it was written, or 0
    seat      INTEGER NOT NULL,     -- who wrote it; 0: another bot, for someone whom we cannot know
    added_by  INTEGER NOT NULL,     -- that seat, or else the host who added it
    at        REAL NOT NULL,
    thread    INTEGER NOT NULL,     -- of the home; 0: the home itself
    private   INTEGER NOT NULL,     -- whether that thread is, since the table may never have played in it
    speaker   TEXT NOT NULL,
    narration TEXT NOT NULL         -- empty while an edit has left it with no story
);
CREATE INDEX chat_in_order ON chat (table_id, move, message);
CREATE INDEX chat_by_seat ON chat (table_id, seat, move, message);
CREATE INDEX private_chat ON chat (table_id, thread, seat, added_by) WHERE private;

-- Each message counts 150 bytes more, for its numbers and its indexes. At a full table, it is put down to
-- the seat that added it.
CREATE TRIGGER size_of_new_chat AFTER INSERT ON chat BEGIN
    UPDATE sizes SET history = history + 150 + length(CAST(new.speaker || new.narration AS BLOB))
    WHERE table_id = new.table_id;
    UPDATE overflow SET bytes = bytes + 150 + length(CAST(new.speaker || new.narration AS BLOB))
    WHERE table_id = new.table_id AND seat = new.added_by;
END;
CREATE TRIGGER size_of_changed_chat AFTER UPDATE OF narration ON chat BEGIN
    UPDATE sizes SET history = history + length(CAST(new.narration AS BLOB)) - length(CAST(old.narration AS BLOB))
    WHERE table_id = new.table_id;
    UPDATE overflow SET bytes = bytes + length(CAST(new.narration AS BLOB)) - length(CAST(old.narration AS BLOB))
    WHERE table_id = new.table_id AND seat = new.added_by;
END;
CREATE TRIGGER size_of_deleted_chat AFTER DELETE ON chat BEGIN
    UPDATE sizes SET history = history - 150 - length(CAST(old.speaker || old.narration AS BLOB))
    WHERE table_id = old.table_id;
    UPDATE overflow SET bytes = bytes - 150 - length(CAST(old.speaker || old.narration AS BLOB))
    WHERE table_id = old.table_id AND seat = old.added_by;
END;

-- The id of the interaction that asked for their last recap. Chat with a lower id had been written by then.
ALTER TABLE seats ADD COLUMN read_before INTEGER NOT NULL DEFAULT 0;

ALTER TABLE preferences ADD COLUMN recorded INTEGER NOT NULL DEFAULT 1;  -- 0: they have opted out
