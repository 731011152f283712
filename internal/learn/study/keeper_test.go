package study

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/store/sqlite"
	"ficheall/rules"
)

func (c *computer) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func TestTheWorkOfEveryoneWhoSatAtAComputerIsKept(t *testing.T) {
	c := newComputer(t)
	c.must(os.WriteFile(c.folder, nil, 0o600))
	s := c.open()
	keeper := NewKeeper(s)
	first := keeper.Learner(profile.Profile{Name: "Tom"}, c.library, c.now)
	c.play(first.Lesson(c.lesson, english), "next", "a5", "e5")
	second, err := first.Add("Aoife", "en")
	c.must(err)
	game := second.Play(t.Context(), Setup{Start: rules.Start()}, english)
	c.give(game, "e4")
	keeper.Retry()
	equal(t, UnsavedNames(c.speaker(), keeper.Unsaved()), "Aoife and Tom")

	c.must(os.Remove(c.folder))
	keeper.Retry()
	c.give(game, "e5")
	equal(t, len(keeper.Close()), 0)
	equal(t, NewLearner(s, first.Who(), c.library, c.now).Home().Stars, 3)
	games, err := s.Games(second.Who().ID, 5)
	c.must(err)
	equal(t, []int{len(games), len(games[0].Inputs)}, []int{1, 2})
}

func TestALearnerAtTheTerminalDoesNotBecomeWhoeverABackupGivesTheirID(t *testing.T) {
	c, elsewhere := newComputer(t), newComputer(t)
	toms := NewLearner(elsewhere.open(), profile.Profile{Name: "Tom"}, c.library, c.now)
	c.give(toms.Play(t.Context(), Setup{Start: rules.Start()}, english), "d4")

	s := c.open()
	keeper := NewKeeper(s)
	aoife := keeper.Learner(profile.Profile{Name: "Aoife"}, c.library, c.now)
	game := aoife.Play(t.Context(), Setup{Start: rules.Start()}, english)
	c.give(game, "e4")
	equal(t, aoife.Who().ID, toms.Who().ID)
	c.must(keeper.Replace(func() error {
		_, err := s.Restore(filepath.Join(elsewhere.folder, sqlite.FileName), time.Now())
		return err
	}))

	c.give(game, "e5")
	equal(t, aoife.Who().ID, 2)
	for id, moves := range map[profile.ID]int{1: 1, 2: 2} {
		games, err := s.Games(id, 5)
		c.must(err)
		equal(t, []int{len(games), len(games[0].Inputs)}, []int{1, moves})
	}
}
