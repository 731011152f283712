package storetest

import (
	"errors"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

func (c contract) tally() {
	equal(c, len(must(c.first.Tally(1))), 0)
	aoife, cian := must(c.first.Add("Aoife")).ID, must(c.first.Add("Cian")).ID
	equal(c, c.first.RaiseTally(aoife, progress.Tally{progress.LongestRun: 7, progress.WholeGames: 1}), nil)
	equal(c, c.second.RaiseTally(aoife, progress.Tally{progress.LongestRun: 3, progress.WholeGames: 2, progress.FirstWin: 1}), nil)
	equal(c, must(c.first.Tally(aoife)), progress.Tally{progress.LongestRun: 7, progress.WholeGames: 2, progress.FirstWin: 1})
	equal(c, len(must(c.second.Tally(cian))), 0)
	equal(c, errors.Is(c.first.RaiseTally(9, progress.Tally{progress.FirstWin: 1}), profile.ErrNoLearner), true)
}
