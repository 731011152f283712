package sqlite

import (
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/rules"
)

var fixtureClock = game.TimeControl{Base: 10 * time.Minute, Increment: 5 * time.Second}

func TestTheFirstGamesBetweenClassmatesStillOpen(t *testing.T) {
	for _, s := range openFixture(t, "version-7.db") {
		equal(t, must(s.GameSettings())[1], roster.GameSettings{Coach: true, Clock: fixtureClock})
		stopped := game.Replay(must(s.Game(1)))
		equal(t, stopped.Match().Mini, game.Mini{Name: "rooks", Goal: "stars", Stars: 4573986089469952})
		equal(t, stopped.Result().Reason, game.Abandoned)
		underWay := must(s.SharedGamesUnderWay())
		equal(t, len(underWay), 1)
		timed := game.Replay(underWay[0].Record)
		equal(t, timed.Turn(), rules.Black)
		equal(t, timed.TimeLeft(rules.White, 0), 10*time.Minute+3498*time.Millisecond)
	}
}

func TestTheFirstTournamentStillOpens(t *testing.T) {
	for _, s := range openFixture(t, "version-7.db") {
		book := must(s.Tournament(1))
		equal(t, []string{book.Name, book.Entrants[0].Name}, []string{"Féile", "Aoife"})
		equal(t, []bool{book.StandingsShown, book.Tablets.Has(2), book.Clock == fixtureClock}, []bool{true, true, true})
		equal(t, book.Entrants[5], scorebook.Entrant{ID: 6, Name: "Łukasz Nowak", Team: "Na Laochra", Family: 1, Attendance: scorebook.Withdrawn})
		round := book.Rounds[0]
		equal(t, round.Byes, []scorebook.EntrantID{1})
		equal(t, round.Boards[0].Players, [2]scorebook.EntrantID{5, 2})
		equal(t, round.Boards[0].Result(), scorebook.BlackWon)
		equal(t, round.Boards[1].Game.IsUnderWay(), true)
	}
}
