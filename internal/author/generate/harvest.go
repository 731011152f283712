package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
	"ficheall/rules"
)

const (
	// slips is how many moves are tried in each position for one that allows mate.
	slips = 24
	// longestQuiet is the longest mate that is looked for without a run of checks.
	longestQuiet = 3
)

// Game names one of the generator's games.
type Game struct {
	Seed   uint64
	Number int
}

// Candidate is a proved puzzle that may be chosen.
type Candidate struct {
	Game     Game
	Position rules.Position
	puzzles.Analysis
}

// Puzzle returns the candidate as a puzzle with the given id.
func (c *Candidate) Puzzle(id string) puzzles.Puzzle {
	puzzle := puzzles.Puzzle{ID: id, Position: c.Position, Mate: c.Mate, Themes: c.Themes, Difficulty: c.Difficulty}
	if puzzlekind.Of(&puzzle) == puzzlekind.Tactic {
		puzzle.Line = c.Line
		for _, key := range c.Keys {
			if key != c.Line[0] {
				puzzle.Also = append(puzzle.Also, []rules.Move{key})
			}
		}
	}
	return puzzle
}

// TacticOf is the reverse of [Candidate.Puzzle] for a tactic, so that it can be examined again.
func TacticOf(p *puzzles.Puzzle) Candidate {
	c := Candidate{Position: p.Position}
	c.Keys, c.Line, c.Themes = []rules.Move{p.Line[0]}, p.Line, p.Themes
	for _, line := range p.Also {
		c.Keys = append(c.Keys, line[0])
	}
	return c
}

// harvester collects the mates of one game.
type harvester struct {
	prover            *puzzles.Prover
	game              Game
	shortest, longest int
	tried             map[threat]bool
	found             []Candidate
}

// threat tells one mating idea from another, since a game offers the same one
// move after move.
type threat struct {
	key  rules.Move
	king rules.Square
}

// harvest plays a game. At each turn it tries the moves that a person might have
// played, and keeps those that walk into a mate of a wanted length.
func harvest(ctx context.Context, prover *puzzles.Prover, game Game, shortest, longest int) []Candidate {
	h := harvester{prover: prover, game: game, shortest: shortest, longest: longest, tried: map[threat]bool{}}
	playGame(ctx, rand.New(rand.NewPCG(game.Seed, uint64(game.Number))), func(p *rules.Position) {
		for rank, slip := range engine.Tempting(p, slips) {
			if next := p.Play(slip); fair(&next) {
				h.examine(ctx, &next, rank)
			}
		}
	})
	return h.found
}

func (h *harvester) examine(ctx context.Context, p *rules.Position, rank int) {
	key, length := rules.NoMove, 0
	if checkingMate(p, h.longest) != rules.NoMove {
		for key == rules.NoMove {
			length++
			key = checkingMate(p, length)
		}
	} else if rank < 3 && h.longest > 1 && h.shortest <= longestQuiet && cornered(p) {
		// Only the likeliest slips are worth a full search.
		solution, err := h.prover.Solve(ctx, p, min(h.longest, max(longestQuiet-rank, 2)))
		length = solution.Mate
		if err == nil && length > 0 {
			key = solution.Keys[0]
		}
	}
	idea := threat{key, p.King(p.Turn().Other())}
	if length < h.shortest || h.tried[idea] {
		return
	}
	h.tried[idea] = true
	analysis, err := h.prover.Analyse(ctx, p, length)
	if c := (Candidate{h.game, *p, analysis}); err == nil && c.Mate >= h.shortest && c.sound() {
		h.found = append(h.found, c)
	}
}

// fair reports whether a position could make an honest puzzle: the solver is not
// in check or a piece ahead, nobody has a spare queen, and the diagram tells
// all, with no en passant or lost right to castle.
func fair(p *rules.Position) bool {
	us, them := p.Turn(), p.Turn().Other()
	if lead := engine.Balance(p, us); lead > 2 || lead < -10 || p.Side(them).Count() < 3 || p.InCheck() {
		return false
	}
	for _, c := range []rules.Color{us, them} {
		if p.Pieces(c, rules.Queen).Count() > 1 || max(p.Pieces(c, rules.Rook).Count(), p.Pieces(c, rules.Bishop).Count(), p.Pieces(c, rules.Knight).Count()) > 2 {
			return false
		}
	}
	return true
}

// sound reports whether the diagram tells all, and the keys are few enough.
func (c *Candidate) sound() bool {
	drawn, err := rules.NewPosition(c.Position.Board(), c.Position.Turn())
	if err != nil || drawn.Hash() != c.Position.Hash() {
		return false
	}
	return len(c.Keys) > 0 && len(c.Keys) <= c.mostKeys()
}

func (c *Candidate) mostKeys() int {
	switch {
	case c.has(tactic.StopMate):
		return mostMateStoppers
	case c.Mate == 1:
		return 2
	}
	return 1
}

func (c *Candidate) has(theme puzzles.Theme) bool { return slices.Contains(c.Themes, theme) }
