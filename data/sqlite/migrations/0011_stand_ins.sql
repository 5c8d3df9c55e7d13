ALTER TABLE tables ADD COLUMN stand_in_at REAL;  -- when a stand-in is next to move
CREATE INDEX tables_by_stand_in ON tables (stand_in_at) WHERE stand_in_at IS NOT NULL;
