package generate

import (
	"cmp"
	"slices"

	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
	"ficheall/rules"
)

// Curator chooses puzzles. It takes one from a game at most, and none that
// resembles an earlier one, even mirrored or with the colours swapped.
type Curator struct {
	games    map[Game]bool
	outlines []outline
	// refuted holds the hashes of the leads that proved false.
	refuted map[uint64]bool
}

// NewCurator returns a curator that also avoids the given positions.
func NewCurator(existing []rules.Position) *Curator {
	cu := &Curator{games: map[Game]bool{}, refuted: map[uint64]bool{}}
	for i := range existing {
		cu.outlines = append(cu.outlines, outlineOf(&existing[i]))
	}
	return cu
}

// Choose picks count mates of one length from a pool, or as many as it can. Scarce
// themes are served first; otherwise the most natural positions are.
func (cu *Curator) Choose(pool []Candidate, mate, count int) []Candidate {
	var ranked []*Candidate
	oddity := map[*Candidate]int{}
	for i := range pool {
		if c := &pool[i]; c.Mate == mate && c.worthwhile() {
			ranked, oddity[c] = append(ranked, c), c.oddity()
		}
	}
	slices.SortStableFunc(ranked, func(a, b *Candidate) int { return cmp.Compare(oddity[a], oddity[b]) })
	s := newSelection(count)
	for _, wish := range wishes(mate) {
		short := s.shortOf(wish)
		for i := 0; i < len(ranked) && short > 0; i++ {
			if wish.holds(ranked[i]) && cu.admit(s, ranked[i]) {
				short--
			}
		}
	}
	return s.chosen
}

// admit adds a candidate to a selection if it is new and there is room for it.
func (cu *Curator) admit(s *selection, c *Candidate) bool {
	if !cu.welcomes(s, c) {
		return false
	}
	cu.take(s, c)
	return true
}

func (cu *Curator) welcomes(s *selection, c *Candidate) bool {
	if cu.games[c.Game] || !s.hasRoom(c) {
		return false
	}
	o := outlineOf(&c.Position)
	mirror := o.mirrored()
	for i := range cu.outlines {
		if o.resembles(&cu.outlines[i]) || mirror.resembles(&cu.outlines[i]) {
			return false
		}
	}
	return true
}

func (cu *Curator) take(s *selection, c *Candidate) {
	cu.games[c.Game], cu.outlines = true, append(cu.outlines, outlineOf(&c.Position))
	s.add(c)
}

// quota is a share of a selection for the puzzles that have some trait.
type quota struct {
	percent int
	holds   func(*Candidate) bool
}

func themed(percent int, theme puzzles.Theme) quota {
	return quota{percent, func(c *Candidate) bool { return c.has(theme) }}
}

// wishes are the shares to reach if the pool allows, the scarcest first.
func wishes(mate int) []quota {
	sparse, sacrifices := 22, min(18*(mate-1), 36)
	if mate == 1 {
		sparse = 40
	}
	return []quota{
		themed(1, puzzles.UnderPromotion),
		themed(3, puzzles.AnastasiaMate),
		themed(3, puzzles.SmotheredMate),
		themed(3, puzzles.ArabianMate),
		themed(3, puzzles.DoubleCheck),
		themed(4, puzzles.PawnMate),
		themed(5, puzzles.QuietMove),
		themed(5, puzzles.DiscoveredCheck),
		themed(4, puzzles.Promotion),
		themed(8, puzzles.BishopMate),
		themed(9, puzzles.KnightMate),
		themed(sacrifices, puzzles.Sacrifice),
		themed(12, puzzles.BackRankMate),
		{sparse, func(c *Candidate) bool { return c.Position.Occupied().Count() <= sparseBoard }},
		{100, func(*Candidate) bool { return true }},
	}
}

// limits are the shares never to pass.
var limits = [...]quota{
	{50, func(c *Candidate) bool { return c.Position.Turn() == rules.White }},
	{50, func(c *Candidate) bool { return c.Position.Turn() == rules.Black }},
	{5, func(c *Candidate) bool { return c.Mate > 0 && len(c.Keys) > 1 }},
	{30, func(c *Candidate) bool { return c.Position.Occupied().Count() >= 24 }},
	themed(45, puzzles.QueenMate),
	themed(45, puzzles.RookMate),
	themed(20, puzzles.BackRankMate),
	keyedBy(rules.Queen),
	keyedBy(rules.Rook),
	keyedBy(rules.Knight),
	// Most pins should be made by the solver, not found on the board.
	{40, func(c *Candidate) bool { return c.has(tactic.Pin) && len(c.Line) == 1 }},
}

// pictureLimit is the percentage that may share one picture.
const pictureLimit = 4

// selection is a set of puzzles that is being filled within the limits.
type selection struct {
	size     int
	chosen   []Candidate
	used     [len(limits)]int
	pictures map[picture]int
}

func newSelection(size int) *selection { return &selection{size: size, pictures: map[picture]int{}} }

// shortOf counts the puzzles that a selection still needs to meet a wish.
func (s *selection) shortOf(wish quota) int {
	short := (wish.percent*s.size + 99) / 100
	for i := range s.chosen {
		if wish.holds(&s.chosen[i]) {
			short--
		}
	}
	return short
}

func (s *selection) hasRoom(c *Candidate) bool {
	for i, limit := range limits {
		if 100*s.used[i] >= limit.percent*s.size && limit.holds(c) {
			return false
		}
	}
	return len(s.chosen) < s.size && 100*s.pictures[c.picture()] < pictureLimit*s.size
}

func (s *selection) add(c *Candidate) {
	for i, limit := range limits {
		if limit.holds(c) {
			s.used[i]++
		}
	}
	s.pictures[c.picture()]++
	s.chosen = append(s.chosen, *c)
}
