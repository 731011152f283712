package importer

import (
	"cmp"
	"context"
	"slices"

	"ficheall/internal/author/check"
	"ficheall/internal/chess/judge"
	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
	"ficheall/rules"
)

// mostOthers is how many other solutions of one puzzle are examined.
const mostOthers = 20

// otherSolution is a line that leaves the main one at a move of the solver's.
type otherSolution struct {
	// line starts where the puzzle does, and leaves the other at the ply parting, in the position before.
	line      []rules.Move
	parting   int
	before    rules.Position
	inPlaceOf rules.Move
	// isVouched means that the file calls it a solution, and does not only show it winning something.
	isVouched bool
	isFaulty  bool
}

// branch notes a side line, and its own side lines, as other solutions.
func (s *solution) branch(line *annotated, inPlaceOf rules.Move) {
	side := &solution{position: s.position, line: slices.Clone(s.line)}
	side.follow(line)
	first := &line.plies[0]
	s.others = append(s.others, otherSolution{
		line: side.line, parting: len(s.line), before: first.before, inPlaceOf: inPlaceOf,
		isVouched: first.hasAny(goodMoveNAGs), isFaulty: side.doubt != nil || len(side.line) > maxLineMoves,
	})
	if side.doubt == nil {
		s.others = append(s.others, side.others...)
	}
}

// tactic makes a puzzle that follows its line, unless that loses.
func (e *entry) tactic(ctx context.Context, s *solution) outcome {
	if loss, loses := check.LineLoses(ctx, &s.position, s.line); loses {
		return outcome{problem: &Problem{Code: LosingLine, Position: &loss.Before, Move: loss.Move, Reply: loss.Reply}}
	}
	puzzle := e.puzzle(s)
	puzzle.Line = s.line
	puzzle.Themes = slices.DeleteFunc(puzzle.Themes, func(t puzzles.Theme) bool { return t == anyMate })
	described := tactic.Describe(&s.position, s.line)
	if len(puzzle.Themes) == 0 {
		puzzle.Themes = described.Themes
	}
	puzzle.Difficulty = cmp.Or(puzzle.Difficulty, described.Difficulty)
	remarks := slices.Concat(s.corrections, s.omissions)
	for i := range s.others {
		other := &s.others[i]
		if i < mostOthers && other.holds(ctx, &s.position) {
			puzzle.Also = append(puzzle.Also, other.line)
			continue
		}
		remarks = append(remarks, Problem{Code: OtherSolution, Position: &other.before, Move: other.inPlaceOf, Keys: other.line[other.parting:][:1]})
	}
	return outcome{puzzle: puzzle, remarks: remarks}
}

// holds takes the author's word for a solution that does not lose. Any other must be as good as the main line.
func (o *otherSolution) holds(ctx context.Context, start *rules.Position) bool {
	if o.isFaulty {
		return false
	}
	if _, loses := check.LineLoses(ctx, start, o.line); loses {
		return false
	}
	if o.isVouched {
		return true
	}
	j, err := judge.Against(ctx, rules.NewGame(o.before), o.line[o.parting], o.inPlaceOf, judge.Full)
	return err == nil && j.Verdict == judge.Good
}
