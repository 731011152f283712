package generate

import (
	"cmp"
	"context"
	"slices"

	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
	"ficheall/rules"
)

// share is one idea's part of a set of tactics, in percent. Of those, sparse percent should
// have few pieces, and long percent should take three moves.
type share struct {
	idea                  puzzles.Theme
	percent, sparse, long int
}

// shares has the scarcest first, since a game gives only one puzzle.
var shares = []share{
	{tactic.TrappedPiece, 5, 10, 5},
	{tactic.CapturingDefender, 5, 10, 5},
	{tactic.StopMate, 6, 25, 0},
	{tactic.SavePiece, 9, 30, 0},
	{tactic.Pin, 11, 25, 10},
	{tactic.DiscoveredAttack, 11, 20, 10},
	{tactic.Skewer, 11, 50, 10},
	{puzzles.Promotion, 6, 70, 15},
	{tactic.Fork, 19, 45, 10},
	{tactic.HangingPiece, 17, 55, 0},
}

// portion is the tactics of one idea that are being chosen.
type portion struct {
	share
	*selection
}

// portions shares a count out among the ideas that have a theme, or among all if it is empty.
func portions(theme puzzles.Theme, count int) (list []portion) {
	wanted := slices.DeleteFunc(slices.Clone(shares), func(s share) bool {
		isDefence := s.idea == tactic.StopMate || s.idea == tactic.SavePiece
		return theme != "" && theme != s.idea && (theme != tactic.DefensiveMove || !isDefence)
	})
	percent := 0
	for _, s := range wanted {
		percent += s.percent
	}
	// Rounding down leaves the remainder to the commonest ideas.
	for _, s := range wanted {
		size := count * s.percent / percent
		list = append(list, portion{s, newSelection(size)})
		count, percent = count-size, percent-s.percent
	}
	return list
}

func (p portion) wishes() []quota {
	return []quota{
		{p.sparse, func(c *Candidate) bool { return c.Position.Occupied().Count() <= FewPieces && !c.isLong() }},
		{p.long, (*Candidate).isLong},
		{100, func(c *Candidate) bool { return !c.isLong() }},
	}
}

// isLong reports whether a line has more than a move, a reply and a capture.
func (c *Candidate) isLong() bool { return len(c.Line) > 3 }

// keyedBy limits the tactics that one kind of piece starts. Promotion is a pawn's work, so it is let off.
func keyedBy(kind rules.Kind) quota {
	return quota{50, func(c *Candidate) bool {
		return c.Mate == 0 && !c.has(puzzles.Promotion) && c.Position.At(c.Line[0].From()).Kind() == kind
	}}
}

// admitTactic adds a lead to a selection if it is new, there is room for it, and it proves true.
func (cu *Curator) admitTactic(ctx context.Context, s *selection, l *Lead, examiner Examiner) (bool, error) {
	if cu.refuted[l.Position.Hash()] || !cu.welcomes(s, &l.Candidate) {
		return false, nil
	}
	confirmed, err := confirm(ctx, &l.Candidate, examiner)
	if confirmed {
		cu.take(s, &l.Candidate)
	} else {
		cu.refuted[l.Position.Hash()] = true
	}
	return confirmed, err
}

// ChooseTactics picks count tactics from a pool, or as many as it can, the most natural
// first. An examiner must confirm each. They come shuffled.
func (cu *Curator) ChooseTactics(ctx context.Context, pool []Lead, count int, examiner Examiner) ([]Candidate, error) {
	ranked := byOddity(pool)
	list, short := portions("", count), 0
	for _, p := range list {
		// What one idea lacks, the next makes up.
		p.size += short
		for _, wish := range p.wishes() {
			if err := cu.grant(ctx, p, wish, ranked, examiner); err != nil {
				return nil, err
			}
		}
		short = p.size - len(p.chosen)
	}
	return mingle(list), nil
}

// grant meets a wish for one portion, as far as the leads allow.
func (cu *Curator) grant(ctx context.Context, p portion, wish quota, ranked []*Lead, examiner Examiner) error {
	short := p.shortOf(wish)
	for _, l := range ranked {
		if short <= 0 || l.Idea != p.idea || !wish.holds(&l.Candidate) {
			continue
		}
		admitted, err := cu.admitTactic(ctx, p.selection, l, examiner)
		if err != nil {
			return err
		}
		if admitted {
			short--
		}
	}
	return nil
}

func byOddity(pool []Lead) []*Lead {
	ranked, oddity := make([]*Lead, len(pool)), map[*Lead]int{}
	for i := range pool {
		ranked[i], oddity[&pool[i]] = &pool[i], pool[i].oddity()
	}
	slices.SortStableFunc(ranked, func(a, b *Lead) int { return cmp.Compare(oddity[a], oddity[b]) })
	return ranked
}

// mingle shuffles the portions together by their ids, so that no puzzle's place gives its idea away.
func mingle(list []portion) (all []Candidate) {
	ids := map[rules.Position]string{}
	for _, p := range list {
		all = append(all, p.chosen...)
	}
	for i := range all {
		ids[all[i].Position] = all[i].id()
	}
	slices.SortFunc(all, func(a, b Candidate) int { return cmp.Compare(ids[a.Position], ids[b.Position]) })
	return all
}

// runTactics keeps the first leads that prove true, the scarcest idea of each game first.
func runTactics(ctx context.Context, o Options, count int) []Candidate {
	curator, list := NewCurator(nil), portions(o.Theme, count)
	found := 0
	Spot(ctx, o.Seed, func(g Game, leads []Lead) bool {
		ranked := byOddity(leads)
		for _, p := range list {
			for _, l := range ranked {
				if l.Idea != p.idea {
					continue
				}
				// The only error is the context's, on which Spot stops.
				if admitted, _ := curator.admitTactic(ctx, p.selection, l, study); admitted {
					found++
				}
			}
		}
		o.report(found, g)
		return found < count
	})
	return mingle(list)
}
