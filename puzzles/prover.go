package puzzles

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"ficheall/internal/deadline"
	"ficheall/rules"
)

// ErrBudget means that the context ended before a proof did. The error returned
// wraps the context's too.
var ErrBudget = errors.New("the search ran out of its budget")

// Prover proves mates exactly. As in problem chess, it ignores repetition and the
// fifty-move rule. On a teaching board a defender with no move passes, which is
// shown as [rules.NoMove]; an attacker with no move has failed.
//
// A Prover keeps up to 16 MB of proofs, which speed up later calls and never
// change their answers. It is not safe for concurrent use.
type Prover struct {
	search search
}

// NewProver returns a prover. It takes memory only as searches need it.
func NewProver() *Prover { return &Prover{} }

// Solution is the shortest mate in a position.
type Solution struct {
	// Mate counts the attacker's moves. It is 0 if there is no mate.
	Mate int
	// Keys holds every first move that mates so soon, sorted by UCI text.
	Keys []rules.Move
}

// Solve finds the shortest mate of at most maxMate moves for the side to move.
func (pr *Prover) Solve(ctx context.Context, p *rules.Position, maxMate int) (Solution, error) {
	s := pr.begin(ctx)
	solution := Solution{Mate: s.rootMate(p, maxMate)}
	if solution.Mate > 0 {
		for _, m := range p.Moves() {
			if next := p.Play(m); s.loses(&next, solution.Mate-1) {
				solution.Keys = append(solution.Keys, m)
			}
		}
	}
	if s.stopped {
		return Solution{}, budgetError(ctx)
	}
	slices.SortFunc(solution.Keys, func(a, b rules.Move) int { return strings.Compare(a.String(), b.String()) })
	return solution, nil
}

// Line returns both sides' moves in a shortest mate against the longest defence,
// or nil if there is no mate of at most maxMate moves.
func (pr *Prover) Line(ctx context.Context, p *rules.Position, maxMate int) ([]rules.Move, error) {
	s := pr.begin(ctx)
	var line []rules.Move
	now := *p
	for left := s.rootMate(p, maxMate); left > 0 && !s.stopped; left-- {
		key := s.naturalKey(&now, left)
		now, line = play(&now, key), append(line, key)
		if left > 1 {
			reply := s.firstToOutlast(&now, naturalReplies(&now, key.To()), left-2)
			now, line = play(&now, reply), append(line, reply)
		}
	}
	if s.stopped {
		return nil, budgetError(ctx)
	}
	return line, nil
}

func (pr *Prover) begin(ctx context.Context) *search {
	pr.search.start(ctx, math.MaxInt)
	return &pr.search
}

func budgetError(ctx context.Context) error {
	if err := deadline.Err(ctx); err != nil {
		return fmt.Errorf("%w: %w", ErrBudget, err)
	}
	return fmt.Errorf("%w: no mate in %d", ErrBudget, maxDepth)
}

// rootMate is shortest, without a search where no mate could ever come.
func (s *search) rootMate(p *rules.Position, limit int) int {
	if p.King(p.Turn().Other()) == rules.NoSquare || p.IsDead() || !p.HasMove() {
		return 0
	}
	return s.shortest(p, limit)
}

// naturalKey returns the most natural move that mates within n.
func (s *search) naturalKey(p *rules.Position, n int) rules.Move {
	for _, m := range naturalAttacks(p) {
		if next := p.Play(m); s.loses(&next, n-1) {
			return m
		}
	}
	return rules.NoMove
}

// firstToOutlast returns the first reply that leaves no mate within n moves.
func (s *search) firstToOutlast(p *rules.Position, replies []rules.Move, n int) rules.Move {
	for _, m := range replies {
		if next := play(p, m); !s.wins(&next, n) {
			return m
		}
	}
	return rules.NoMove
}
