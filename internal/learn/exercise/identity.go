package exercise

import (
	"fmt"
	"slices"
	"strings"

	"ficheall/lessons"
	"ficheall/rules"
)

// Identity spells out what a step asks, whatever its words and its place. Stored
// progress depends on every byte of it.
func Identity(step *lessons.Step) string {
	text := field("kind", true, step.Kind)
	if step.Position != nil {
		text += field("board", true, releasedBoard(step))
	}
	text += field("before", len(step.Before) > 0, step.Before)
	for _, spell := range TraitsOf(step.Kind).identity {
		text += spell(step)
	}
	return text
}

// mendedBoards gives, for a built-in move step whose board was mended without changing what
// it asks, the board that it was released with. Learners keep their stars for it.
var mendedBoards = map[string]string{
	"8/2q5/4N3/2p5/P7/8/7B/2R5 b - -":            "8/2q5/4N3/2p5/P7/8/2R4B/8 b - -",
	"6k1/6p1/8/8/4n3/7P/6P1/7K b - -":            "6k1/6p1/8/8/4n3/8/6PP/7K b - -",
	"2kr4/ppp3p1/2b5/8/8/8/PPP2P1P/R3K2R w KQ -": "2kr4/ppp5/2b5/8/8/8/PPP2P1P/R3K2R w KQ -",
}

func releasedBoard(step *lessons.Step) string {
	board := BoardIdentity(step.Position)
	if released, isMended := mendedBoards[board]; isMended && step.Kind == lessons.Move {
		return released
	}
	return board
}

// BoardIdentity is a position's FEN without its counts of moves.
func BoardIdentity(p *rules.Position) string { return strings.Join(strings.Fields(p.FEN())[:4], " ") }

// part spells out one field of a step. It must give "" while the field is unset, so
// that adding it to a kind leaves the older steps as they were.
type part func(*lessons.Step) string

func field[Value any](name string, set bool, value Value) string {
	if !set {
		return ""
	}
	return fmt.Sprintf("%s=%v;", name, value)
}

func starsPart(s *lessons.Step) string   { return field("stars", s.Stars != 0, s.Stars.Names()) }
func piecePart(s *lessons.Step) string   { return field("piece", s.Piece != rules.NoSquare, s.Piece) }
func targetPart(s *lessons.Step) string  { return field("target", s.Target != rules.NoSquare, s.Target) }
func squaresPart(s *lessons.Step) string { return field("squares", s.Squares != 0, s.Squares.Names()) }
func allPart(s *lessons.Step) string     { return field("all", s.All, true) }
func safePart(s *lessons.Step) string    { return field("safe", s.Safe, true) }
func gainPart(s *lessons.Step) string    { return field("gain", s.Gain != 0, s.Gain) }
func becomesPart(s *lessons.Step) string {
	return field("becomes", s.Becomes != rules.NoKind, s.Becomes)
}
func movesPart(s *lessons.Step) string { return field("moves", s.Moves != 0, s.Moves) }
func movePart(s *lessons.Step) string  { return field("move", s.Move != rules.NoMove, s.Move) }

func goalsPart(s *lessons.Step) string {
	return field("goals", len(s.Goals) > 0, slices.Sorted(slices.Values(s.Goals)))
}

func lettersPart(s *lessons.Step) string {
	if s.Letters == nil {
		return ""
	}
	return field("king", true, s.Letters.Of(rules.King))
}

func placePart(s *lessons.Step) (text string) {
	for _, placed := range s.Place {
		text += field("place", true, fmt.Sprint(placed.Piece.Color(), placed.Piece.Kind(), placed.Square))
	}
	return text
}

func optionsPart(s *lessons.Step) (text string) {
	for _, option := range s.Options {
		text += field("option", true, option.Right)
	}
	return text
}
