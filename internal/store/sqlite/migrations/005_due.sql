ALTER TABLE assignment ADD COLUMN due_day INTEGER NOT NULL DEFAULT 0; -- days since 1 January 1970, or 0 for none
ALTER TABLE assignment ADD COLUMN week INTEGER NOT NULL DEFAULT 0; -- of the plan, or 0 for none

-- The ids of the packs' puzzles that the work took in when it was set, one on each line.
-- What was done for it can then be counted while a pack is not loaded.
ALTER TABLE assignment ADD COLUMN pack_puzzles TEXT NOT NULL DEFAULT '';
