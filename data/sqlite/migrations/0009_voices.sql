-- The bot's own small copy of each picture that a player uploaded, since Discord's links expire.
CREATE TABLE pictures (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind     TEXT NOT NULL,     -- portrait or handout
    number   INTEGER NOT NULL,  -- the id of its character, or the move that showed it
    seat     INTEGER NOT NULL,  -- who uploaded it
    digest   TEXT NOT NULL,
    jpeg     BLOB NOT NULL,
    PRIMARY KEY (table_id, kind, number)
);
CREATE INDEX pictures_by_digest ON pictures (digest);

CREATE TRIGGER size_of_new_pictures AFTER INSERT ON pictures BEGIN
    UPDATE sizes SET history = history + length(new.jpeg) WHERE table_id = new.table_id;
END;
CREATE TRIGGER size_of_deleted_pictures AFTER DELETE ON pictures BEGIN
    UPDATE sizes SET history = history - length(old.jpeg) WHERE table_id = old.table_id;
END;

-- Portraits that are gone from here, and of which Discord may still have a copy. A row outlasts its table.
CREATE TABLE dropped_portraits (
    table_id INTEGER NOT NULL,
    digest   TEXT NOT NULL,
    PRIMARY KEY (table_id, digest)
) WITHOUT ROWID;
CREATE TRIGGER dropping_a_portrait AFTER DELETE ON pictures WHEN old.kind = 'portrait' BEGIN
    INSERT OR IGNORE INTO dropped_portraits VALUES (old.table_id, old.digest);
END;

-- Whether the move showed a picture to the readers of this row.
ALTER TABLE log ADD COLUMN handout INTEGER NOT NULL DEFAULT 0;
ALTER TABLE secret_log ADD COLUMN handout INTEGER NOT NULL DEFAULT 0;

ALTER TABLE messages ADD COLUMN webhook INTEGER;  -- the one that sent it, and alone can edit it
ALTER TABLE outbox ADD COLUMN tried REAL;         -- when it was given to a webhook, which takes no nonce
