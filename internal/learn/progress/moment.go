package progress

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"ficheall/rules"
)

// Moment is a poor move from a game, as the record keeps it. The mistake itself is an
// attempt [InGame], and each try for a better move an attempt [InReview]. Both have the
// moment as their Item.
type Moment struct {
	Before rules.Position
	Move   rules.Move
}

// Item is the position in FEN, and then the move in UCI.
func (m *Moment) Item() string { return m.Before.FEN() + " " + m.Move.String() }

// Step identifies the tries at a moment, whichever game it came from.
func (m *Moment) Step() Step { return stepOfText(m.Item()) }

// StepIn identifies the mistake in one game, so that it is recorded only once.
func (m *Moment) StepIn(game string) Step { return stepOfText(game + ";" + m.Item()) }

func stepOfText(text string) Step {
	sum := sha256.Sum256([]byte(text))
	return Step{Key: fmt.Sprintf("%x", sum[:6])}
}

// MomentOf reports false for an item that is no position with a legal move.
func MomentOf(item string) (Moment, bool) {
	split := strings.LastIndexByte(item, ' ')
	if split < 0 {
		return Moment{}, false
	}
	before, err := rules.ParseFEN(item[:split])
	move, isMove := rules.ParseUCI(item[split+1:])
	return Moment{before, move}, err == nil && isMove && slices.Contains(before.Moves(), move)
}

func (a *Attempt) isMistakeInGame() bool { return a.Occasion == InGame && a.Item != "" }

// HasMistake reports whether a mistake in a game is recorded already.
func (r *Record) HasMistake(step Step) bool {
	return r.last(func(a *Attempt) bool { return a.isMistakeInGame() && a.Step.Key == step.Key }) != nil
}

// MomentWithKey finds a mistake of the learner's by the key of its [Moment.Step].
func (r *Record) MomentWithKey(key string) (Moment, bool) {
	a := r.last(func(a *Attempt) bool { return a.isMistakeInGame() && stepOfText(a.Item).Key == key })
	if a == nil {
		return Moment{}, false
	}
	return MomentOf(a.Item)
}

// UnfinishedMoment returns today's unsolved try at a moment, or nil.
func (r *Record) UnfinishedMoment(m *Moment, today Day) *Attempt {
	item := m.Item()
	a := r.last(func(a *Attempt) bool { return a.Occasion == InReview && a.Item == item })
	if a == nil || a.Solved() || a.Day != today {
		return nil
	}
	return a
}

// DueMoments lists the mistakes whose time has come, the latest first. One comes back some
// days after it was last seen, until a better move is found unaided after such a wait.
func (r *Record) DueMoments(today Day) (due []Moment) {
	var items []string
	lastSeen := map[string]Day{}
	for _, a := range r.inOrder(func(a *Attempt) bool { return a.isMistakeInGame() || a.Occasion == InReview }) {
		seen, isOpen := lastSeen[a.Item]
		switch {
		case a.isMistakeInGame():
			items, lastSeen[a.Item] = append(items, a.Item), a.Day
		case !isOpen:
		case a.Solved() && a.Mistakes+a.Hints == 0 && !a.Revealed && hasWaited(seen, a.Day):
			delete(lastSeen, a.Item)
		default:
			lastSeen[a.Item] = a.Day
		}
	}
	for _, item := range slices.Backward(items) {
		seen, isOpen := lastSeen[item]
		delete(lastSeen, item)
		if !isOpen || !hasWaited(seen, today) {
			continue
		}
		if moment, isSound := MomentOf(item); isSound {
			due = append(due, moment)
		}
	}
	return due
}

// hasWaited is also true of a day that a wrong clock put in the future.
func hasWaited(since, today Day) bool { return today-since >= reviewAfter || today < since }
