package exercise

import (
	"ficheall/lessons"
	"ficheall/rules"
)

// stage is everything that undo takes back.
type stage struct {
	game *rules.Game
	last rules.Move
	// found holds the prizes collected or the squares found.
	found rules.Bitboard
	// conceded holds the stars that the computer has collected.
	conceded     rules.Bitboard
	moves        int
	overPar      int
	solved, lost bool
}

// track is the course of an exercise so far. It is all that a task may change.
type track struct {
	// side is the learner's.
	side       rules.Color
	start, now stage
	earlier    []stage
	// entry and hintsGiven last only until the stage changes.
	entry      MoveEntry
	hintsGiven int
}

func newTrack(step *lessons.Step, notation rules.Notation) track {
	first := stage{game: step.Game(), solved: step.Kind == lessons.Reading}
	if n := len(step.Before); n > 0 {
		first.last = step.Before[n-1]
	}
	at := track{start: first, now: first, entry: NewMoveEntry(notation)}
	if first.game != nil {
		at.side = at.position().Turn()
	}
	return at
}

func (at *track) position() *rules.Position { return at.now.game.Position() }

// advance is called before any change that undo should take back.
func (at *track) advance() {
	at.earlier = append(at.earlier, at.now)
	if at.now.game != nil {
		at.now.game = at.now.game.Clone()
	}
	at.forgetTurn()
}

func (at *track) forgetTurn() {
	at.entry.Forget()
	at.hintsGiven = 0
}

func (at *track) restart() {
	at.now, at.earlier = at.start, nil
	at.forgetTurn()
}

func (at *track) undo() []Event {
	last := len(at.earlier) - 1
	switch {
	case at.entry.IsAsking():
	case last < 0:
		return only(Noted, NothingToUndo)
	default:
		at.now, at.earlier = at.earlier[last], at.earlier[:last]
	}
	at.forgetTurn()
	return only(Noted, Undone)
}

// finish marks the exercise solved, and passes its events on.
func (at *track) finish(events ...Event) []Event {
	at.now.solved = true
	return events
}

// play makes the learner's move, which must be legal.
func (at *track) play(m rules.Move) Event {
	at.advance()
	at.now.moves++
	return at.make(Played, m)
}

// reply makes the computer's move, which must be legal.
func (at *track) reply(m rules.Move) Event { return at.make(Replied, m) }

func (at *track) make(kind Kind, m rules.Move) Event {
	ev := Describe(kind, at.position(), m)
	if at.now.game.Play(m) == nil {
		at.now.last = m
	}
	return ev
}
