package progress

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"ficheall/lessons"
	"ficheall/rules"
)

// Step finds a step again after its lesson has been edited.
type Step struct {
	// Key stands for what the step asks, whatever its words and its place.
	Key string
	// Index counts from 0, and serves when no step has the key any more.
	Index int
}

// Steps identifies each step of a lesson. Steps that ask alike, as pages of
// reading do, are told apart by their order among themselves.
func Steps(lesson *lessons.Lesson) []Step {
	steps, seen := make([]Step, len(lesson.Steps)), map[string]int{}
	for i := range lesson.Steps {
		asked := question(&lesson.Steps[i])
		seen[asked]++
		sum := sha256.Sum256([]byte(asked))
		steps[i] = Step{Key: fmt.Sprintf("%x-%d", sum[:6], seen[asked]), Index: i}
	}
	return steps
}

// question spells out what a step asks. Stored keys depend on every byte of it,
// so a field that is added later must add nothing while it is unset.
func question(s *lessons.Step) string {
	var text strings.Builder
	add := func(name string, set bool, value any) {
		if set {
			fmt.Fprintf(&text, "%s=%v;", name, value)
		}
	}
	add("kind", true, s.Kind)
	if s.Position != nil {
		add("board", true, withoutCounters(s.Position))
	}
	add("before", len(s.Before) > 0, s.Before)
	add("stars", s.Stars != 0, s.Stars.Names())
	add("piece", s.Piece != rules.NoSquare, s.Piece)
	add("goals", len(s.Goals) > 0, slices.Sorted(slices.Values(s.Goals)))
	add("target", s.Target != rules.NoSquare, s.Target)
	add("squares", s.Squares != 0, s.Squares.Names())
	add("all", s.All, true)
	add("safe", s.Safe, true)
	add("gain", s.Gain != 0, s.Gain)
	add("becomes", s.Becomes != rules.NoKind, s.Becomes)
	add("moves", s.Moves != 0, s.Moves)
	add("move", s.Move != rules.NoMove, s.Move)
	if s.Letters != nil {
		add("king", true, s.Letters.Of(rules.King))
	}
	for _, placed := range s.Place {
		add("place", true, fmt.Sprint(placed.Piece.Color(), placed.Piece.Kind(), placed.Square))
	}
	for _, option := range s.Options {
		add("option", true, option.Right)
	}
	return text.String()
}

func withoutCounters(p *rules.Position) string { return strings.Join(strings.Fields(p.FEN())[:4], " ") }

func indexOf(steps []Step, key string) int {
	return slices.IndexFunc(steps, func(s Step) bool { return s.Key == key })
}
