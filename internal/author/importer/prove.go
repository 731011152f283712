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

// outcome is what becomes of an entry: a puzzle, perhaps with a remark; a problem
// alone; or neither, if the filter rejects it.
type outcome struct {
	puzzle  *puzzles.Puzzle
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
	line, played := e.solverLine()
	claimed := cmp.Or(e.claimed, played)
	if claimed == puzzles.MaxMate {
		claimed = max(claimed, played) // Lichess's mateIn5 means five or more
	}
	depth := puzzles.MaxMate
	if claimed == 0 && len(line) > 0 && !e.mayHideMate(ctx, prover, line[0]) {
		depth = unclaimedMate
	}
	analysis, err := prover.Analyse(ctx, &e.position, depth)
	skip := func(code Code) outcome { return outcome{problem: &Problem{Code: code, Claimed: claimed}} }
	switch {
	case analysis.Mate > 0:
		return e.mate(analysis, claimed)
	case claimed > puzzles.MaxMate:
		return skip(LongMate)
	case err != nil && (claimed > 0 || len(line) == 0):
		return skip(Undecided)
	case claimed > 0:
		return skip(NoMate)
	case len(line) == 0:
		return skip(NoSolution)
	case len(line) > maxLineMoves:
		return skip(LongLine)
	}
	puzzle := e.puzzle()
	puzzle.Line = line
	puzzle.Themes = slices.DeleteFunc(puzzle.Themes, func(t puzzles.Theme) bool { return t == anyMate })
	return outcome{puzzle: puzzle}
}

// mayHideMate reports whether the move that the file gives forces a mate which it does not mention.
func (e *entry) mayHideMate(ctx context.Context, prover *puzzles.Prover, first rules.Move) bool {
	if e.tagged || e.position.IsTeaching() {
		return false
	}
	judgement, err := prover.Judge(ctx, &e.position, first, puzzles.MaxMate)
	return err == nil && judgement.Outcome == puzzles.Forces
}

func (e *entry) puzzle() *puzzles.Puzzle {
	return &puzzles.Puzzle{
		Position: e.position, Themes: e.themes, Difficulty: e.rating,
		Title: asText(e.title, longestTitle), Text: asText(e.text, longestText),
	}
}

func (e *entry) mate(analysis puzzles.Analysis, claimed int) outcome {
	puzzle := e.puzzle()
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
	if claimed > 0 && claimed != analysis.Mate {
		return outcome{puzzle, &Problem{Code: WrongMate, Claimed: claimed, Proved: analysis.Mate}}
	}
	for _, key := range slices.Concat(e.keys, e.solution[:min(len(e.solution), 1)]) {
		if !slices.Contains(analysis.Keys, key) {
			return outcome{puzzle, &Problem{
				Code: WrongKey, Text: e.position.SAN(key, rules.EnglishLetters), Verdict: rules.Verdict{Move: key},
				Proved: analysis.Mate, Position: &e.position, Keys: analysis.Keys,
			}}
		}
	}
	return outcome{puzzle: puzzle}
}
