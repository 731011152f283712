-- Homework is done elsewhere, and handed in.
CREATE TABLE homework_key (
    id     INTEGER PRIMARY KEY, -- links are made with the first
    secret BLOB NOT NULL UNIQUE CHECK (length(secret) = 32)
) STRICT;

-- Where the school keeps its offline edition.
CREATE TABLE homework_site (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    address TEXT NOT NULL
) STRICT;

-- Each pupil's latest hand-in.
CREATE TABLE hand_in (
    learner_id   INTEGER PRIMARY KEY REFERENCES learner ON DELETE CASCADE,
    made_at      INTEGER NOT NULL, -- by the child's clock
    collected_at INTEGER NOT NULL
) STRICT;

-- An attempt that was handed in for one piece of set work.
CREATE TABLE earmark (
    assignment_id INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
    attempt_id    INTEGER NOT NULL REFERENCES attempt ON DELETE CASCADE,
    learner_id    INTEGER NOT NULL REFERENCES learner ON DELETE CASCADE,
    day           INTEGER NOT NULL, -- on which it was collected
    PRIMARY KEY (assignment_id, attempt_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX earmark_attempt ON earmark (attempt_id);
CREATE INDEX earmark_learner ON earmark (learner_id, day);

-- The set work that a pupil's hand-ins were for.
CREATE TABLE handed_work (
    assignment_id INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
    learner_id    INTEGER NOT NULL REFERENCES learner ON DELETE CASCADE,
    PRIMARY KEY (assignment_id, learner_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX handed_work_learner ON handed_work (learner_id);
