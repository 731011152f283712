package sqlite

import (
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/dev/expect"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/rules"
)

var fixtureClock = game.TimeControl{Base: 10 * time.Minute, Increment: 5 * time.Second}

func TestTheFirstGamesBetweenClassmatesStillOpen(t *testing.T) {
	for _, s := range openFixture(t, "version-7.db") {
		expect.Equal(t, expect.Must(s.GameSettings())[1], roster.GameSettings{Coach: true, Clock: fixtureClock})
		stopped := game.Replay(expect.Must(s.Game(1)))
		expect.Equal(t, stopped.Match().Mini, game.Mini{Name: "rooks", Goal: "stars", Stars: 4573986089469952})
		expect.Equal(t, stopped.Result().Reason, game.Abandoned)
		underWay := expect.Must(s.SharedGamesUnderWay())
		expect.Equal(t, len(underWay), 1)
		timed := game.Replay(underWay[0].Record)
		expect.Equal(t, timed.Turn(), rules.Black)
		expect.Equal(t, timed.TimeLeft(rules.White, 0), 10*time.Minute+3498*time.Millisecond)
	}
}

func TestTheFirstTournamentStillOpens(t *testing.T) {
	for _, s := range openFixture(t, "version-7.db") {
		book := expect.Must(s.Tournament(1))
		expect.Equal(t, []string{book.Name, book.Entrants[0].Name}, []string{"Féile", "Aoife"})
		expect.Equal(t, []bool{book.StandingsShown, book.Tablets.Has(2), book.Clock == fixtureClock}, []bool{true, true, true})
		expect.Equal(t, book.Entrants[5], scorebook.Entrant{ID: 6, Name: "Łukasz Nowak", Team: "Na Laochra", Family: 1, Attendance: scorebook.Withdrawn})
		round := book.Rounds[0]
		expect.Equal(t, round.Byes, []scorebook.EntrantID{1})
		expect.Equal(t, round.Boards[0].Players, [2]scorebook.EntrantID{5, 2})
		expect.Equal(t, round.Boards[0].Result(), scorebook.BlackWon)
		expect.Equal(t, round.Boards[1].Game.IsUnderWay(), true)
	}
}
