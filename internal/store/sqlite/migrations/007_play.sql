-- Games have clocks, may be mini-games, and may be played at two screens.

-- The teacher says what games a class may play.

-- Tournaments have players, rounds and boards.
