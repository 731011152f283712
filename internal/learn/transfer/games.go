package transfer

import (
	"math"
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/export"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
)

const everyGame = math.MaxInt

// listedGame is a game as it is to be after the merge.
type listedGame struct {
	game.Record
	// rank is its index among the store's games, or -1 if it has yet to be saved as it is.
	rank int
}

func (g *listedGame) isNews() bool { return g.rank < 0 }

// mergeGames adds the games that a learner lacks, and leaves all in the order in which they were last played.
// Saving a game makes it the latest, so those that were played since are saved again.
func mergeGames(s study.Store, id profile.ID, brought []game.Record) (added int, err error) {
	kept, err := s.Games(id, everyGame)
	if err != nil {
		return 0, err
	}
	lastRank, isSaving := -1, false
	for _, g := range interleave(listGames(id, brought, kept)) {
		// A game at two screens is a classmate's too, and is not moved.
		if g.Apart && !g.isNews() {
			continue
		}
		isSaving, lastRank = isSaving || g.isNews() || g.rank < lastRank, g.rank
		switch {
		case g.isNews():
			if err = s.SaveGame(&g.Record); err == nil {
				added++
			}
		case isSaving:
			err = makeLatest(s, g.ID)
		}
		if err != nil {
			return added, err
		}
	}
	return added, nil
}

// makeLatest reads the game afresh, since saving one that has been added to would make two.
func makeLatest(s study.Store, id int64) error {
	record, err := s.Game(id)
	if err != nil {
		return err
	}
	return s.SaveGame(&record)
}

// listGames parts the games into those that were brought, and those that are only here or are longer here.
func listGames(id profile.ID, brought, kept []game.Record) (theirs, ours []listedGame) {
	brought = slices.DeleteFunc(slices.Clone(brought), func(g game.Record) bool { return len(g.Inputs) == 0 })
	keptAt := map[origin][]int{}
	for k := range kept {
		from := originOfGame(&kept[k])
		keptAt[from] = append(keptAt[from], k)
	}
	candidates := func(i int) []int { return keptAt[originOfGame(&brought[i])] }
	pairs := pair(len(brought), candidates, func(i, k int) relation {
		return relate(countShared(brought[i].Inputs, kept[k].Inputs, isSameGameInput), len(brought[i].Inputs), len(kept[k].Inputs))
	})
	isBrought := map[int]bool{}
	for i, k := range pairs {
		switch g := brought[i]; {
		case k < 0:
			theirs = append(theirs, listedGame{ownedBy(id, g), -1})
		case len(g.Inputs) == len(kept[k].Inputs):
			theirs, isBrought[k] = append(theirs, listedGame{kept[k], k}), true
		case len(g.Inputs) > len(kept[k].Inputs):
			g.ID, g.Saved, g.Match = kept[k].ID, kept[k].Saved, kept[k].Match
			theirs, isBrought[k] = append(theirs, listedGame{g, -1}), true
		}
	}
	for k := range kept {
		if !isBrought[k] {
			ours = append(ours, listedGame{kept[k], k})
		}
	}
	return theirs, ours
}

// originOfGame leaves out the seed, which an early export lacks.
func originOfGame(g *game.Record) origin {
	from := origin{item: g.Start.FEN()}
	if len(g.Inputs) > 0 {
		from.began = g.Inputs[0].At.UnixMilli()
	}
	return from
}

func isSameGameInput(a, b *game.Input) bool {
	return a.At.UnixMilli() == b.At.UnixMilli() && a.By == b.By && a.Action == b.Action && a.Move == b.Move
}

func ownedBy(id profile.ID, g game.Record) game.Record {
	for side := range g.Players {
		if g.Players[side].Learner == int64(export.Owner) {
			g.Players[side].Learner = int64(id)
		}
	}
	return g
}

// interleave keeps the order of each list, and otherwise goes by the time.
func interleave(theirs, ours []listedGame) (all []listedGame) {
	for len(theirs) > 0 && len(ours) > 0 {
		if theirs[0].comesBefore(&ours[0]) {
			all, theirs = append(all, theirs[0]), theirs[1:]
		} else {
			all, ours = append(all, ours[0]), ours[1:]
		}
	}
	return slices.Concat(all, theirs, ours)
}

func (g *listedGame) comesBefore(kept *listedGame) bool {
	at, keptAt := g.LastPlayed().UnixMilli(), kept.LastPlayed().UnixMilli()
	return at < keptAt || at == keptAt && !g.isNews() && g.rank < kept.rank
}
