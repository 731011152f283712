package study

import (
	"cmp"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/internal/store/sqlite"
	"ficheall/rules"
)

// Game returns the learner's unfinished game, or nil.
func (l *Learner) Game() *sqlite.Game {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.store == nil || l.gameChanged {
		return copyOf(l.game)
	}
	game, err := l.store.Game(l.who.ID)
	l.trouble = cmp.Or(err, l.trouble)
	return game
}

// SaveGame keeps a game to be resumed. Nil says that it is over.
func (l *Learner) SaveGame(game *sqlite.Game) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.game, l.gameChanged = copyOf(game), true
	l.save()
}

func copyOf(game *sqlite.Game) *sqlite.Game {
	if game == nil {
		return nil
	}
	copied := *game
	copied.Moves = slices.Clone(game.Moves)
	return &copied
}

// NoteInGame takes an input of a game and what came of it. An illegal move is
// kept, so that it counts towards advice.
func (l *Learner) NoteInGame(in exercise.Input, letters rules.Letters, events []exercise.Event) {
	if judged := progress.Judged(in, letters, events, l.now()); judged.Outcome == exercise.Illegal {
		l.note(&attempt{Attempt: progress.Attempt{Activity: progress.InGame}}, judged, exercise.Score{}, nil)
	}
}
