package importer

import (
	"cmp"
	"context"
	"slices"

	"ficheall/puzzles"
	"ficheall/rules"
)

const (
	// maxLineMoves is the longest line that a puzzle file takes.
	maxLineMoves = 400
	// unclaimedMate is how deep every move is searched in a tactics puzzle. To rule
	// out a mate in five would take some 200 times as long.
	unclaimedMate = 3

	longestTitle = 120
	longestText  = 2000
)

// outcome is what becomes of an entry: a puzzle, perhaps with remarks; a problem;
// or neither, if the filter rejects it.
type outcome struct {
	puzzle  *puzzles.Puzzle
	remarks []Problem
	problem *Problem
}

func (f Filter) judge(ctx context.Context, prover *puzzles.Prover, e *entry) outcome {
	if !f.mayWant(e) {
		return outcome{}
	}
	if e.problem == nil && e.readBoard != nil {
		e.problem = e.readBoard(e)
	}
	if e.problem != nil {
		return outcome{problem: e.problem}
	}
	o := e.prove(ctx, prover)
	if o.puzzle != nil && !f.wants(o.puzzle) {
		return outcome{}
	}
	return o
}

func (e *entry) prove(ctx context.Context, prover *puzzles.Prover) outcome {
	s := e.solution(func(position *rules.Position, first rules.Move) bool {
		return e.hidesMate(ctx, prover, position, first)
	})
	claimed := cmp.Or(e.claimed, s.mate)
	if claimed == puzzles.MaxMate {
		claimed = max(claimed, s.mate) // Lichess's mateIn5 means five or more
	}
	depth := puzzles.MaxMate
	if claimed == 0 && len(s.line) > 0 && !e.hidesMate(ctx, prover, &s.position, s.line[0]) {
		depth = unclaimedMate
	}
	analysis, err := prover.Analyse(ctx, &s.position, depth)
	if analysis.Mate > 0 {
		return e.mate(s, analysis, claimed)
	}
	if claimed == 0 && len(s.line) <= maxLineMoves {
		s.checkSolver(ctx)
	}
	skip := func(code Code) outcome { return outcome{problem: &Problem{Code: code, Claimed: claimed}} }
	switch {
	case claimed > puzzles.MaxMate:
		return skip(LongMate)
	case s.doubt != nil:
		return outcome{problem: s.doubt}
	case err != nil && (claimed > 0 || len(s.line) == 0):
		return skip(Undecided)
	case claimed > 0:
		return skip(NoMate)
	case len(s.line) == 0:
		return skip(NoSolution)
	case len(s.line) > maxLineMoves:
		return skip(LongLine)
	}
	return e.tactic(ctx, s)
}

// hidesMate reports whether a move that the file gives forces a mate which it does not mention.
func (e *entry) hidesMate(ctx context.Context, prover *puzzles.Prover, position *rules.Position, first rules.Move) bool {
	if e.tagged || position.IsTeaching() {
		return false
	}
	judgement, err := prover.Judge(ctx, position, first, puzzles.MaxMate)
	return err == nil && judgement.Outcome == puzzles.Forces
}

func (e *entry) puzzle(s *solution) *puzzles.Puzzle {
	return &puzzles.Puzzle{
		Position: s.position, Themes: e.themes, Difficulty: e.rating,
		Title: asText(e.title, longestTitle), Text: asText(e.text, longestText),
	}
}

// mate makes a puzzle that is judged by search, so that nothing of the line is lost.
func (e *entry) mate(s *solution, analysis puzzles.Analysis, claimed int) outcome {
	if mistake := s.taughtMistake(analysis); mistake != nil {
		return outcome{problem: mistake}
	}
	puzzle := e.puzzle(s)
	puzzle.Mate, puzzle.Themes = analysis.Mate, analysis.Themes
	puzzle.Difficulty = cmp.Or(e.rating, analysis.Difficulty)
	for _, theme := range e.themes {
		if mateOf(theme) > 0 {
			theme = mateTheme(analysis.Mate)
		}
		if !hasTheme(puzzle.Themes, theme) {
			puzzle.Themes = append(puzzle.Themes, theme)
		}
	}
	// A child must not be told one length and asked for another.
	for _, text := range []*puzzles.Text{&puzzle.Title, &puzzle.Text} {
		if named := mateNamedIn(text.EN); named > 0 && named != analysis.Mate {
			*text = puzzles.Text{}
		}
	}
	o := outcome{puzzle: puzzle, remarks: s.corrections}
	if wrong := s.wrongMate(analysis, claimed); wrong != nil {
		o.remarks = append(o.remarks, *wrong)
	} else if s.doubt != nil {
		o.remarks = append(o.remarks, *s.doubt)
	}
	return o
}

// taughtMistake finds a move that the file warns against and a mate puzzle would praise.
func (s *solution) taughtMistake(analysis puzzles.Analysis) *Problem {
	for _, m := range s.avoided {
		if slices.Contains(analysis.Keys, m) {
			return &Problem{Code: Mistake, Position: &s.position, Move: m}
		}
	}
	if s.mistake == nil {
		return nil
	}
	isKey := *s.mistake.Position == s.position && slices.Contains(analysis.Keys, s.mistake.Move)
	if isKey || s.mate == analysis.Mate && slices.Contains(analysis.Keys, s.line[0]) {
		return s.mistake
	}
	return nil
}

func (s *solution) wrongMate(analysis puzzles.Analysis, claimed int) *Problem {
	if claimed > 0 && claimed != analysis.Mate {
		return &Problem{Code: WrongMate, Claimed: claimed, Proved: analysis.Mate}
	}
	for _, key := range slices.Concat(s.keys, s.line[:min(len(s.line), 1)]) {
		if !slices.Contains(analysis.Keys, key) {
			return &Problem{Code: WrongKey, Proved: analysis.Mate, Position: &s.position, Move: key, Keys: analysis.Keys}
		}
	}
	return nil
}
