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
CREATE TABLE tournament (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    name             TEXT NOT NULL DEFAULT '',
    system           TEXT NOT NULL DEFAULT 'swiss', -- or round-robin
    began_at         INTEGER NOT NULL DEFAULT 0,
    rounds_wanted    INTEGER NOT NULL DEFAULT 0,    -- 0 for the usual number
    rounds_paired    INTEGER NOT NULL DEFAULT 0,
    seed             INTEGER NOT NULL DEFAULT 0,
    standings_shown  INTEGER NOT NULL DEFAULT 0,
    tablets          TEXT NOT NULL DEFAULT '',      -- a digit for each board, 1 for tablets; the last stands for the rest
    clock_base       INTEGER NOT NULL DEFAULT 0,    -- of each game on tablets, in milliseconds, or 0 for no clock
    clock_increment  INTEGER NOT NULL DEFAULT 0,
    timer_length     INTEGER NOT NULL DEFAULT 0,    -- in milliseconds
    timer_used       INTEGER NOT NULL DEFAULT 0,
    timer_started_at INTEGER NOT NULL DEFAULT 0     -- 0 unless it is running
) STRICT;

CREATE TABLE entrant (
    tournament_id INTEGER NOT NULL REFERENCES tournament ON DELETE CASCADE,
    number        INTEGER NOT NULL, -- from 1, with no gaps
    learner_id    INTEGER REFERENCES learner ON DELETE SET NULL, -- NULL for a visitor, and once erased
    visitor_name  TEXT NOT NULL,    -- '' for a pupil, and once erased
    team          TEXT NOT NULL,
    family        INTEGER NOT NULL, -- shared by siblings, or 0
    attendance    TEXT NOT NULL,    -- here, absent or withdrawn
    PRIMARY KEY (tournament_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrant_learner ON entrant (learner_id);

CREATE TABLE board (
    tournament_id INTEGER NOT NULL REFERENCES tournament ON DELETE CASCADE,
    round         INTEGER NOT NULL,
    number        INTEGER NOT NULL,
    white         INTEGER NOT NULL, -- an entrant's number
    black         INTEGER NOT NULL,
    entered       TEXT NOT NULL,    -- the teacher's result: '', 1-0, 0-1 or 1/2-1/2, or 1-0F, 0-1F or 0-0F for a forfeit
    counted       INTEGER NOT NULL, -- it came from a count of the pieces
    white_count   INTEGER NOT NULL,
    black_count   INTEGER NOT NULL,
    game_id       INTEGER REFERENCES game ON DELETE SET NULL, -- NULL for a real board
    game_outcome  TEXT NOT NULL,    -- these two are read only once the game has gone
    game_reason   TEXT NOT NULL,
    PRIMARY KEY (tournament_id, round, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX board_game ON board (game_id);

CREATE TABLE bye (
    tournament_id INTEGER NOT NULL REFERENCES tournament ON DELETE CASCADE,
    round         INTEGER NOT NULL,
    entrant       INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, round, entrant)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER keep_board_result BEFORE DELETE ON game
BEGIN
    UPDATE board SET game_outcome = old.outcome, game_reason = old.reason WHERE game_id = old.id;
END;

-- An erased pupil withdraws and forfeits any game that has no result. A tournament goes with its last named player.
CREATE TRIGGER erase_entrant AFTER UPDATE OF learner_id ON entrant
WHEN new.learner_id IS NULL
BEGIN
    UPDATE entrant SET attendance = 'withdrawn', family = 0 WHERE tournament_id = new.tournament_id AND number = new.number;
    UPDATE board SET entered = iif(white = new.number, '0-1F', '1-0F')
    WHERE tournament_id = new.tournament_id AND new.number IN (white, black) AND entered = ''
        AND coalesce((SELECT outcome FROM game WHERE id = game_id), game_outcome) IN ('', '*');
    DELETE FROM tournament WHERE id = new.tournament_id
        AND NOT EXISTS (SELECT 1 FROM entrant WHERE tournament_id = new.tournament_id AND (learner_id IS NOT NULL OR visitor_name <> ''));
END;
