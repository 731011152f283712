package study

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"ficheall/internal/chess/game"
)

// LatestGame returns the game that the learner played last at one screen, finished or not.
func (l *Learner) LatestGame() (latest PastGame, hasPlayed bool) {
	kept := l.latestGame()
	return PastGame{kept: kept}, kept != nil
}

// Past returns the game on the board as it stands, to look back at.
func (g *Game) Past() PastGame {
	return PastGame{kept: &keptGame{Record: g.Played().Record(), side: g.current().kept.side}}
}

// Record is the zero Record for a game from a file.
func (g PastGame) Record() game.Record {
	if g.kept == nil {
		return game.Record{}
	}
	return g.kept.Record
}

// Key names one of the learner's games for [Learner.PastGame]. It is the game's id, if that is known.
func (g PastGame) Key() string {
	if g.kept.ID == 0 {
		return g.kept.identity()
	}
	return strconv.FormatInt(g.kept.ID, 10)
}

// PastGame finds a game by its key, but only one in which the learner played.
func (l *Learner) PastGame(key string) (past PastGame, isFound bool) {
	if id, err := strconv.ParseInt(key, 10, 64); err == nil {
		return l.storedGame(id)
	}
	games := l.latestGames(gamesRecalled)
	i := slices.IndexFunc(games, func(g PastGame) bool { return g.kept.identity() == key })
	if i < 0 {
		return PastGame{}, false
	}
	return games[i], true
}

func (l *Learner) storedGame(id int64) (past PastGame, isFound bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.trouble = cmp.Or(l.followReplacement(), l.trouble)
	record, err := l.store.Game(id)
	if !errors.Is(err, game.ErrNoGame) {
		l.trouble = cmp.Or(err, l.trouble)
	}
	isOwn := func(player game.Player) bool { return player.Learner != 0 && player.Learner == int64(l.who.ID) }
	if err != nil || !slices.ContainsFunc(record.Players[:], isOwn) {
		return PastGame{}, false
	}
	return PastGame{kept: l.asKept(record)}, true
}
