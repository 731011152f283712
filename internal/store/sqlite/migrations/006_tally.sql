-- The most that each measure behind a learner's badges and personal bests has been.
-- Their work may later show less, as when a won game is taken back or a pack is missing.
CREATE TABLE tally (
    learner_id INTEGER NOT NULL REFERENCES learner ON DELETE CASCADE,
    measure    TEXT NOT NULL,
    most       INTEGER NOT NULL,
    PRIMARY KEY (learner_id, measure)
) STRICT, WITHOUT ROWID;
