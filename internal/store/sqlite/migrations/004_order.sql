-- Work is put in order by a count, since a clock can be wrong. A row whose sequence is 0
-- is from before this, and its time serves instead. So does what place.began_at holds.
CREATE TABLE sequence (latest INTEGER NOT NULL) STRICT;
INSERT INTO sequence VALUES (1 << 50); -- after any time

ALTER TABLE attempt ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE input ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE place ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE place ADD COLUMN end_sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignment ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0; -- the latest when it was set

-- What a wrong clock dated in the future is put in order as if it was done a day ago. If the
-- newest attempt of all is in the future, it may be the clock that is wrong now, so nothing is.
CREATE TEMP TABLE clock AS
SELECT now, now - 24 * 60 * 60 * 1000 AS yesterday FROM (SELECT (unixepoch() + 1) * 1000 AS now)
WHERE now >= coalesce((SELECT started_at FROM attempt ORDER BY id DESC LIMIT 1), 0);

UPDATE assignment SET sequence = yesterday FROM clock WHERE set_at > now;
UPDATE place SET began_at = yesterday FROM clock WHERE began_at > now;
UPDATE place SET sequence = yesterday + 1 FROM clock WHERE updated_at > now;
UPDATE place SET end_sequence = yesterday + 1 FROM clock WHERE ended_at > now;
UPDATE attempt SET sequence = (SELECT yesterday + 1 FROM clock)
WHERE learner_id IN (SELECT id FROM learner) AND updated_at > (SELECT now FROM clock);
DROP TABLE clock;

-- Quizzes that differ only in their words are told apart by fingerprints of those words.
ALTER TABLE attempt ADD COLUMN wording TEXT NOT NULL DEFAULT '';

-- Each save raises the learner's revision and gives it to the rows that it changes, so a
-- program that has read a record need only read what is new.
ALTER TABLE learner ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempt ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE place ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
CREATE INDEX attempt_revision ON attempt (learner_id, revision) WHERE revision > 0;
DROP INDEX attempt_recent;
DROP INDEX attempt_item;

-- A copy of a long record as it was at some revision, which is quick to read. Any row can
-- be deleted without loss, and a migration that changes attempts or places deletes them all.
CREATE TABLE packed_record (
    learner_id INTEGER PRIMARY KEY REFERENCES learner ON DELETE CASCADE,
    revision   INTEGER NOT NULL,
    data       BLOB NOT NULL
) STRICT;

-- The step or puzzle that a pupil last opened, for the teacher's grid.
CREATE TABLE opened (
    learner_id INTEGER PRIMARY KEY REFERENCES learner ON DELETE CASCADE,
    activity   TEXT NOT NULL,
    item       TEXT NOT NULL,
    step_key   TEXT NOT NULL,
    step_index INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    sequence   INTEGER NOT NULL
) STRICT;
