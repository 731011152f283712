CREATE TABLE class (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE pupil (
    learner_id INTEGER PRIMARY KEY REFERENCES learner ON DELETE CASCADE,
    class_id   INTEGER NOT NULL REFERENCES class,
    listed_as  TEXT NOT NULL, -- a hash of the name on the class list, which outlasts a change of name
    code       TEXT NOT NULL UNIQUE, -- on the card
    login      TEXT NOT NULL UNIQUE -- kept by a tablet, and replaced with the card
) STRICT;

CREATE INDEX pupil_class ON pupil (class_id);

CREATE TABLE assignment (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
    kind     TEXT NOT NULL, -- lesson, puzzle, mates or daily
    item     TEXT NOT NULL, -- the id of the lesson or puzzle
    mate     INTEGER NOT NULL, -- the length of the mates, or the level of the daily puzzle
    count    INTEGER NOT NULL,
    again    INTEGER NOT NULL, -- having done it before does not count
    everyone INTEGER NOT NULL, -- otherwise it is for those in assignee
    set_at   INTEGER NOT NULL
) STRICT;

CREATE TABLE assignee (
    assignment_id INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
    learner_id    INTEGER NOT NULL REFERENCES learner ON DELETE CASCADE,
    PRIMARY KEY (assignment_id, learner_id)
) STRICT, WITHOUT ROWID;

-- The teacher's grid is polled, so it must not read a year's work each time.
CREATE INDEX attempt_recent ON attempt (learner_id, updated_at);
CREATE INDEX attempt_item ON attempt (learner_id, item);
