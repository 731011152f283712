-- Times are milliseconds since 1970, UTC. Ids are never used twice, so a program
-- that is still running cannot write an erased learner's work under another name.

CREATE TABLE learner (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL, -- '' for the one learner who has given none
    language    TEXT NOT NULL DEFAULT '',
    letters     TEXT NOT NULL DEFAULT '',
    board_style TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE UNIQUE INDEX learner_unnamed ON learner (name) WHERE name = '';

CREATE TABLE attempt (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL REFERENCES learner ON DELETE CASCADE,
    activity   TEXT NOT NULL, -- lesson, daily, practice or game
    item       TEXT NOT NULL, -- the id of the lesson or puzzle
    step_key   TEXT NOT NULL,
    step_index INTEGER NOT NULL,
    difficulty INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    day        INTEGER NOT NULL, -- the learner's own date, in days since 1970
    mistakes   INTEGER NOT NULL,
    hints      INTEGER NOT NULL,
    revealed   INTEGER NOT NULL,
    stars      INTEGER NOT NULL, -- 0 until it is solved
    inputs     INTEGER NOT NULL
) STRICT;

CREATE INDEX attempt_learner ON attempt (learner_id);

CREATE TABLE input (
    attempt_id INTEGER NOT NULL REFERENCES attempt ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    action     TEXT NOT NULL,
    value      TEXT NOT NULL, -- the text, UCI move, square or option
    letters    TEXT NOT NULL,
    outcome    TEXT NOT NULL,
    code       TEXT NOT NULL,
    reason     TEXT NOT NULL,
    piece      TEXT NOT NULL,
    slip       INTEGER NOT NULL, -- an illegal move or wrong answer, and not a copy of one
    PRIMARY KEY (attempt_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE place (
    learner_id INTEGER NOT NULL REFERENCES learner ON DELETE CASCADE,
    lesson     TEXT NOT NULL,
    step_key   TEXT NOT NULL, -- '' once the end is reached
    step_index INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    ended_at   INTEGER NOT NULL, -- 0 if it never was
    done       INTEGER NOT NULL,
    PRIMARY KEY (learner_id, lesson)
) STRICT, WITHOUT ROWID;

CREATE TABLE game (
    learner_id INTEGER PRIMARY KEY REFERENCES learner ON DELETE CASCADE,
    start_fen  TEXT NOT NULL,
    moves      TEXT NOT NULL, -- UCI, with spaces between
    side       TEXT NOT NULL, -- white, black or both
    level      INTEGER NOT NULL,
    coach      INTEGER NOT NULL,
    seed       INTEGER NOT NULL
) STRICT;
