package puzzles

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"ficheall/rules"
)

// plainWins is the definition of a forced mate, with nothing added for speed.
func plainWins(p *rules.Position, n int) bool {
	return n > 0 && slices.ContainsFunc(p.Moves(), func(m rules.Move) bool { return plainForces(p, m, n) })
}

func plainForces(p *rules.Position, m rules.Move, n int) bool {
	after := p.Play(m)
	if n == 1 {
		return after.InCheck() && len(after.Moves()) == 0
	}
	replies := after.Moves()
	if len(replies) == 0 {
		passed := after.Pass()
		return after.InCheck() || after.IsTeaching() && plainWins(&passed, n-1)
	}
	for _, reply := range replies {
		if next := after.Play(reply); !plainWins(&next, n-1) {
			return false
		}
	}
	return true
}

func plainShortest(p *rules.Position, limit int) int {
	for n := 1; n <= limit; n++ {
		if plainWins(p, n) {
			return n
		}
	}
	return 0
}

// randomAttack scatters a few pieces, with the defending king on an edge so that
// mates are common. One board in six has no attacking king.
func randomAttack(random *rand.Rand) rules.Position {
	for {
		var board rules.Board
		us := rules.Color(random.IntN(2))
		scatter := func(c rules.Color, count int) {
			for range count {
				board[random.IntN(64)] = rules.NewPiece(c, rules.Pawn+rules.Kind(random.IntN(5)))
			}
		}
		scatter(us, 2+random.IntN(4))
		scatter(us.Other(), random.IntN(4))
		if random.IntN(6) > 0 {
			board[random.IntN(64)] = rules.NewPiece(us, rules.King)
		}
		board[rules.SquareAt(random.IntN(8), 7*random.IntN(2))] = rules.NewPiece(us.Other(), rules.King)
		if p, err := rules.NewPosition(board, us); err == nil && p.HasMove() {
			return p
		}
	}
}

func TestSolveAgreesWithExhaustiveSearch(t *testing.T) {
	const limit = 3
	random, prover := rand.New(rand.NewPCG(1, 2)), NewProver()
	var seen [limit + 1]int
	for range 500 {
		p := randomAttack(random)
		mate := plainShortest(&p, limit)
		keys := slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return mate == 0 || !plainForces(&p, m, mate) })
		got, err := prover.Analyse(t.Context(), &p, limit)
		slices.Sort(keys)
		if err != nil || got.Mate != mate || !slices.Equal(slices.Sorted(slices.Values(got.Keys)), keys) {
			t.Fatalf("%s: %v, error %v; want mate in %d by %v", p.FEN(), got, err, mate, keys)
		}
		if fresh, _ := NewProver().Analyse(t.Context(), &p, limit); fmt.Sprint(fresh) != fmt.Sprint(got) {
			t.Fatalf("%s: %v from a used prover, %v from a new one", p.FEN(), got, fresh)
		}
		checkBestPlay(t, p, got.Line, mate)
		seen[mate]++
	}
	if slices.Min(seen[:]) < 20 {
		t.Errorf("too few positions of some length: %v", seen)
	}
}

// checkBestPlay fails unless each pair of moves brings mate exactly one move nearer.
func checkBestPlay(t *testing.T, p rules.Position, line []rules.Move, mate int) {
	t.Helper()
	if len(line) != max(2*mate-1, 0) {
		t.Fatalf("%s: line %v for mate in %d", p.FEN(), line, mate)
	}
	for i, m := range line {
		if left := mate - i/2; i%2 == 0 && (plainShortest(&p, left) != left || !plainForces(&p, m, left)) {
			t.Fatalf("%s: %v is not best play in %v", p.FEN(), m, line)
		}
		p = play(&p, m)
	}
}

func TestJudgeAgreesWithExhaustiveSearch(t *testing.T) {
	random, prover := rand.New(rand.NewPCG(3, 4)), NewProver()
	seen := map[Outcome]int{}
	for round := range 300 {
		p, left, moves := randomAttack(random), 1+round%2, 256
		if round%30 == 0 {
			left, moves = 3, 3
		}
		for _, m := range p.Moves()[:min(moves, p.CountMoves())] {
			got, err := prover.Judge(t.Context(), &p, m, left)
			if err != nil || got.Outcome != plainOutcome(&p, m, left) || !replyHolds(&p, m, left, got) {
				t.Fatalf("%s, %v with %d left: %v, error %v; want %s", p.FEN(), m, left, got, err, plainOutcome(&p, m, left))
			}
			if fresh, _ := NewProver().Judge(t.Context(), &p, m, left); fresh != got {
				t.Fatalf("%s, %v: %v from a used prover, %v from a new one", p.FEN(), m, got, fresh)
			}
			seen[got.Outcome]++
		}
	}
	if len(seen) != 5 {
		t.Errorf("some outcome never came up: %v", seen)
	}
}

func plainOutcome(p *rules.Position, m rules.Move, left int) Outcome {
	switch after := p.Play(m); {
	case plainForces(p, m, 1):
		return Mates
	case after.IsStalemate():
		return Stalemates
	case plainForces(p, m, left):
		return Forces
	case plainForces(p, m, left+1):
		return TooSlow
	default:
		return Refuted
	}
}

func replyHolds(p *rules.Position, m rules.Move, left int, j Judgement) bool {
	after := p.Play(m)
	if legal := after.Moves(); len(legal) > 0 && !slices.Contains(legal, j.Reply) || len(legal) == 0 && j.Reply != rules.NoMove {
		return false
	}
	next := play(&after, j.Reply)
	switch j.Outcome {
	case Forces, TooSlow:
		return plainShortest(&next, left) == j.Left && plainForces(p, m, j.Left+1)
	case Refuted:
		return !plainWins(&next, left)
	default:
		return true
	}
}
