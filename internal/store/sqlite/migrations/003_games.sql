-- A game now has two players and a list of inputs, and is kept when it ends.
ALTER TABLE game RENAME TO old_game;

CREATE TABLE game (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    start_fen TEXT NOT NULL,
    coach     INTEGER NOT NULL,
    seed      INTEGER NOT NULL,
    outcome   TEXT NOT NULL,    -- as PGN writes it: *, 1-0, 0-1 or 1/2-1/2
    reason    TEXT NOT NULL,    -- '' while it is unfinished
    inputs    INTEGER NOT NULL,
    recency   INTEGER NOT NULL  -- highest for the game saved last, whatever the clock said
) STRICT;
CREATE INDEX game_recency ON game (recency);

CREATE TABLE player (
    game_id    INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    side       TEXT NOT NULL,    -- white or black
    learner_id INTEGER REFERENCES learner ON DELETE SET NULL, -- NULL for a guest or the computer
    computer   INTEGER NOT NULL, -- its strength, or 0 for a person
    PRIMARY KEY (game_id, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX player_learner ON player (learner_id);

CREATE TABLE game_input (
    game_id INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    side    TEXT NOT NULL,    -- its author's
    action  TEXT NOT NULL,
    move    TEXT NOT NULL,    -- UCI, or ''
    at      INTEGER NOT NULL, -- 0 if it is not known
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

-- Erasing a learner makes them a guest in their games, and a game goes with its last learner.
CREATE TRIGGER erase_game AFTER UPDATE OF learner_id ON player
WHEN NOT EXISTS (SELECT 1 FROM player WHERE game_id = new.game_id AND learner_id IS NOT NULL)
BEGIN
    DELETE FROM game WHERE id = new.game_id;
END;

-- Each learner had one unfinished game at most, so their id serves as the game's.
INSERT INTO game SELECT learner_id, start_fen, coach, seed, '*', '', 0, learner_id FROM old_game;

-- In a game with a friend, the learner is taken to have moved first.
WITH seated (learner_id, level, side) AS (
    SELECT learner_id, iif(side = 'both', 0, max(level, 1)),
           iif(side <> 'both', side, iif(instr(start_fen, ' b '), 'black', 'white'))
    FROM old_game
)
INSERT INTO player
SELECT learner_id, side, learner_id, 0 FROM seated
UNION ALL
SELECT learner_id, iif(side = 'white', 'black', 'white'), NULL, level FROM seated;

WITH RECURSIVE ply (game_id, number, by_black, rest) AS (
    SELECT learner_id, 0, instr(start_fen, ' b ') > 0, moves || ' ' FROM old_game WHERE moves <> ''
    UNION ALL
    SELECT game_id, number + 1, NOT by_black, substr(rest, instr(rest, ' ') + 1) FROM ply WHERE instr(rest, ' ') < length(rest)
)
INSERT INTO game_input
SELECT game_id, number, iif(by_black, 'black', 'white'), 'move', substr(rest, 1, instr(rest, ' ') - 1), 0 FROM ply;

UPDATE game SET inputs = (SELECT count(*) FROM game_input WHERE game_id = game.id);
DROP TABLE old_game;

-- A second go at a lesson is scored by itself. One that is under way began when the last one ended.
ALTER TABLE place ADD COLUMN began_at INTEGER NOT NULL DEFAULT 0; -- 0 for the first go
ALTER TABLE place ADD COLUMN asked INTEGER NOT NULL DEFAULT 0;    -- the teacher asked for that go
UPDATE place SET began_at = ended_at WHERE done AND step_key <> '';
