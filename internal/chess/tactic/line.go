package tactic

import (
	"ficheall/internal/chess/engine"
	"ficheall/puzzles"
	"ficheall/rules"
)

// Description is what is computed from a tactic's line.
type Description struct {
	// Themes has the main idea first. It is empty for a line that shows no known idea.
	Themes []puzzles.Theme
	// Idea is the one theme on which the line turns. It is empty if there are several, or none.
	Idea puzzles.Theme
	// Difficulty is on the scale of Lichess's puzzle ratings.
	Difficulty int
}

// Describe labels a line of legal moves by both sides, the solver's first. It has to
// guess whether a first capture only completes a trade.
func Describe(p *rules.Position, line []rules.Move) Description {
	if len(line) == 0 {
		return Description{}
	}
	return newSolution(p, line).describe()
}

// DescribeAfter is [Describe] for a line that answers a known move, and guesses nothing.
func DescribeAfter(earlier *rules.Position, last rules.Move, line []rules.Move) Description {
	if len(line) == 0 {
		return Description{}
	}
	p := earlier.Play(last)
	s := newSolution(&p, line)
	s[0].recaptures = line[0].To() == last.To() && engine.Spoils(earlier, last) >= engine.Value(s.key().victim())
	return s.describe()
}

func (s solution) describe() Description {
	themes := s.themes()
	return Description{Themes: themes, Idea: s.idea(themes), Difficulty: s.difficulty()}
}

// solution is the solver's moves in a line.
type solution []step

// step is one of the solver's moves, with the reply to it, which may be NoMove.
type step struct {
	before, after *rules.Position
	move, reply   rules.Move
	// recaptures is set on a first move that only gets back what was just lost.
	recaptures bool
}

func newSolution(p *rules.Position, line []rules.Move) (s solution) {
	for i, m := range line {
		next := p.Play(m)
		if i%2 == 0 {
			s = append(s, step{before: p, after: &next, move: m})
		} else {
			s[len(s)-1].reply = m
		}
		p = &next
	}
	s[0].recaptures = s.key().seemsToRecapture()
	return s
}

// seemsToRecapture holds if something may just have been taken, and the move gives no lead in pieces.
func (s step) seemsToRecapture() bool {
	us, p := s.solver(), s.after
	pawnLead := p.Pieces(us, rules.Pawn).Count() - p.Pieces(us.Other(), rules.Pawn).Count()
	return s.before.HalfMoveClock() == 0 && engine.Balance(p, us) <= pawnLead
}

func (s solution) key() step { return s[0] }

func (s solution) last() step { return s[len(s)-1] }

func (s step) solver() rules.Color { return s.before.Turn() }

func (s step) defender() rules.Color { return s.after.Turn() }

// mover is the kind of piece that stands on the move's target afterwards.
func (s step) mover() rules.Kind { return s.after.At(s.move.To()).Kind() }

func (s step) victim() rules.Kind { return s.before.At(s.before.Captured(s.move)).Kind() }

// takesPiece reports whether the move captures more than a pawn.
func (s step) takesPiece() bool { return s.victim() > rules.Pawn }

func (s step) isQuiet() bool { return engine.Spoils(s.before, s.move) == 0 && !s.after.InCheck() }

// origin is where the defender's piece that is on a square after the reply stood before it.
func (s step) origin(square rules.Square) rules.Square {
	if s.reply != rules.NoMove && s.reply.To() == square {
		return s.reply.From()
	}
	return square
}
