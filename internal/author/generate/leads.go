package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
	"ficheall/rules"
)

const (
	// How many of the likeliest moves are tried for one that allows a tactic of two moves, and of three.
	shortSlips = 6
	longSlips  = 3
	// endingsPerGame is how often a game is taken up again with fewer pieces.
	endingsPerGame = 2
	longestEnding  = 40 // plies
	// settling is the plies of an ending in which the pieces find their places.
	settling = 4
	// tooOddForTactic is the oddity above which a position is never used for a tactic.
	tooOddForTactic = 4
)

// Lead is a line that looks like a tactic with one clear idea. No search has tested it.
type Lead struct {
	Candidate
	// Slip is the move that led from Earlier to the candidate's position.
	Earlier rules.Position
	Slip    rules.Move
	Idea    puzzles.Theme
}

// NewLead labels a line of legal moves, and reports whether it could make a good puzzle.
func NewLead(game Game, earlier *rules.Position, slip rules.Move, line []rules.Move) (Lead, bool) {
	described := tactic.DescribeAfter(earlier, slip, line)
	l := Lead{Candidate: Candidate{Game: game, Position: earlier.Play(slip)}, Earlier: *earlier, Slip: slip, Idea: described.Idea}
	if l.Idea == "" {
		return l, false
	}
	l.Keys, l.Line, l.Themes, l.Difficulty = line[:1], line, described.Themes, described.Difficulty
	if l.has(tactic.DefensiveMove) {
		l.Keys = fewDefences(&l.Position)
	}
	if !slices.Contains(l.Keys, line[0]) {
		return l, false
	}
	// The child does not see the slip, so the idea has to be there without it.
	shown := tactic.Describe(&l.Position, line).Idea == l.Idea
	return l, shown && fair(&l.Position) && l.sound() && l.endsWell() && l.oddity() <= tooOddForTactic
}

// endsWell reports whether the solver ends ahead in points, or about level after a defence.
func (l *Lead) endsWell() bool {
	end := l.Position
	for _, m := range l.Line {
		end = end.Play(m)
	}
	lead := engine.Balance(&end, l.Position.Turn()) - tactic.Takings(&end)
	if l.has(tactic.DefensiveMove) {
		return lead >= -1
	}
	return lead >= tactic.LeastGain && end.HasMove() && !tactic.HasMateInOne(&l.Position)
}

// oddity is that of a mate, for what applies to both. Either king's wandering would distract from a tactic.
func (l *Lead) oddity() int {
	p := &l.Position
	us, them := p.Turn(), p.Turn().Other()
	return sideOddity(p, us) + sideOddity(p, them) + exposure(p, us) + exposure(p, them)
}

// Spot plays games as [Harvest] does, and gives each one's leads to keep.
func Spot(ctx context.Context, seed uint64, keep func(Game, []Lead) bool) {
	inOrder(ctx, seed, func() func(context.Context, Game) []Lead { return spot }, keep)
}

// spotter collects the leads of one game.
type spotter struct {
	game   Game
	random *rand.Rand
	// tried holds the key moves of the leads so far, since a game offers the same one move after move.
	tried map[rules.Move]bool
	found []Lead
}

func spot(ctx context.Context, game Game) []Lead {
	s := spotter{game: game, random: rand.New(rand.NewPCG(game.Seed, uint64(game.Number))), tried: map[rules.Move]bool{}}
	var calm []rules.Position
	playGame(ctx, s.random, func(p *rules.Position) {
		s.trySlips(p)
		if p.MoveNumber() >= earliestEnding && isCalm(p) {
			calm = append(calm, *p)
		}
	})
	for played := 0; played < endingsPerGame && len(calm) > 0; {
		at := s.random.IntN(len(calm))
		if ending, ok := tradeDown(&calm[at], s.random); ok {
			s.playEnding(ctx, ending)
			played++
		}
		calm = slices.Delete(calm, at, at+1)
	}
	return s.found
}

func (s *spotter) playEnding(ctx context.Context, ending rules.Position) {
	plies := 0
	playOn(ctx, rules.NewGame(ending), s.random, longestEnding, func(p *rules.Position) {
		plies++
		if plies > settling {
			s.trySlips(p)
		}
	})
}

// trySlips looks for a tactic after each of the moves that a person might have played.
func (s *spotter) trySlips(p *rules.Position) {
	for rank, slip := range engine.Tempting(p, slips) {
		next := p.Play(slip)
		if !fair(&next) || tactic.Takings(&next) > 0 {
			continue
		}
		if defences := fewDefences(&next); defences != nil {
			s.consider(p, slip, [][]rules.Move{defences[:1]})
			continue
		}
		moves := 1
		if rank < shortSlips {
			moves = 2
		}
		lines := winningLines(&next, moves, tactic.LeastGain)
		if lines == nil && rank < longSlips {
			lines = winningLines(&next, 3, tactic.LeastGain)
		}
		s.consider(p, slip, lines)
	}
	s.tryOversight(p)
}

// tryOversight tries any move at all, as the likely ones never leave a piece hanging.
func (s *spotter) tryOversight(p *rules.Position) {
	moves := p.Moves()
	slip := moves[s.random.IntN(len(moves))]
	if next := p.Play(slip); fair(&next) && isCalm(p) {
		s.consider(p, slip, winningLines(&next, 1, engine.Value(rules.Knight)))
	}
}

// consider keeps the first of some lines that makes a lead.
func (s *spotter) consider(earlier *rules.Position, slip rules.Move, lines [][]rules.Move) {
	for _, line := range lines {
		if s.tried[line[0]] {
			return
		}
		if lead, ok := NewLead(s.game, earlier, slip, line); ok {
			s.tried[line[0]], s.found = true, append(s.found, lead)
		}
	}
}
