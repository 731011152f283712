-- Work is put in order by a count, since a clock can be wrong. A row whose sequence is 0
-- is from before this, and its time serves instead. So does what place.began_at holds.
CREATE TABLE sequence (latest INTEGER NOT NULL) STRICT;
INSERT INTO sequence VALUES (1 << 50); -- after any time

ALTER TABLE attempt ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE input ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE place ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE place ADD COLUMN end_sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignment ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0; -- the latest when it was set

-- Ids give the true order of attempts. If the clock was once ahead and has been used since it
-- was put right, what it dated in the future is ordered as if it had ended just before then.
CREATE TEMP TABLE clock AS SELECT (unixepoch() + 1) * 1000 AS now;
CREATE TEMP TABLE ahead AS
SELECT now, 1 + max(last_time, (SELECT coalesce(max(max(updated_at, ended_at)), 0) FROM place))
            - (SELECT started_at FROM attempt WHERE id > last_id ORDER BY id LIMIT 1) AS error
FROM clock, (SELECT max(id) AS last_id, max(updated_at) AS last_time FROM attempt
             WHERE learner_id IN (SELECT id FROM learner) AND updated_at > (SELECT now FROM clock));
DELETE FROM ahead WHERE error IS NULL;

UPDATE attempt SET sequence = updated_at - (SELECT error FROM ahead)
WHERE learner_id IN (SELECT id FROM learner) AND updated_at > (SELECT now FROM ahead);
UPDATE place SET sequence = updated_at - error FROM ahead WHERE updated_at > now;
UPDATE place SET end_sequence = ended_at - error FROM ahead WHERE ended_at > now;
UPDATE place SET began_at = began_at - error FROM ahead WHERE began_at > now;

-- Work that was set in the future counts from the work that was set before it. If every
-- attempt is in the future, it is the clock that is wrong now.
UPDATE assignment SET sequence = (
    SELECT coalesce(max(set_at), 1) FROM assignment AS earlier WHERE earlier.id < assignment.id AND earlier.set_at <= now
) FROM clock
WHERE set_at > now AND (EXISTS (SELECT 1 FROM attempt WHERE started_at <= now) OR NOT EXISTS (SELECT 1 FROM attempt));
DROP TABLE ahead;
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
