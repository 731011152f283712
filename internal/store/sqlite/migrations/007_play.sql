-- Games have clocks, may be mini-games, and may be played at two screens.
ALTER TABLE game ADD COLUMN clock_base      INTEGER NOT NULL DEFAULT 0;  -- milliseconds, or 0 for no clock
ALTER TABLE game ADD COLUMN clock_increment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN mini_name       TEXT    NOT NULL DEFAULT '';
ALTER TABLE game ADD COLUMN mini_goal       TEXT    NOT NULL DEFAULT ''; -- far-side, stars, or '' for chess
ALTER TABLE game ADD COLUMN mini_stars      INTEGER NOT NULL DEFAULT 0;  -- a bit for each square, from a1
ALTER TABLE game ADD COLUMN apart           INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game_input ADD COLUMN spent     INTEGER NOT NULL DEFAULT 0;  -- milliseconds

-- The teacher says what games a class may play.
CREATE TABLE game_settings (
    class_id        INTEGER PRIMARY KEY REFERENCES class ON DELETE CASCADE,
    off             INTEGER NOT NULL,
    coach           INTEGER NOT NULL,
    clock_base      INTEGER NOT NULL, -- milliseconds, or 0 for no clock
    clock_increment INTEGER NOT NULL
) STRICT;

CREATE TABLE shared_game (
    game_id    INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    tournament INTEGER NOT NULL,
    seated_at  INTEGER NOT NULL
) STRICT;

-- Tournaments have players, rounds and boards.
