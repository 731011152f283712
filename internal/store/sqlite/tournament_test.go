package sqlite

import (
	"bufio"
	"fmt"
	"testing"
	"time"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/storage"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
)

const playersInTest = 21

func directorOf(s *Store) tournament.Director {
	return tournament.NewDirector(s, present.Presenter{Catalogue: locales.For(locales.English)}, time.Now)
}

func beginTournament(s *Store) {
	draft := tournament.Draft{Name: "Féile", Rounds: tournament.MostRounds}
	for i := range playersInTest {
		draft.Visitors = append(draft.Visitors, tournament.Visitor{Name: fmt.Sprint("Child ", i)})
	}
	expect.Must(directorOf(s).Create(draft))
}

// directForEver carries on with a tournament, and prints the round and board of each result once it is saved.
func directForEver(s *Store) {
	d := directorOf(s)
	for t := expect.Must(d.Open(1)); ; t = expect.Must(d.Open(1)) {
		if !t.IsUnderWay() {
			t = expect.Must(d.Pair(t.ID, t.Next())).Tournament
		}
		board := t.Latest().Open()[0]
		expect.Must(d.SetResult(t.ID, board.Ref(), scorebook.Drawn))
		fmt.Println(board.Round, board.Number)
	}
}

func TestAKillLosesNoResultAndLeavesNoHalfRound(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	beginTournament(s)
	expect.OK(t, s.Close())
	// The second and third kills come as a round is being paired.
	for _, results := range []int{3, 7, 10, 14} {
		cmd := child(t, "direct for ever", folder)
		lines := bufio.NewScanner(expect.Must(cmd.StdoutPipe()))
		expect.OK(t, cmd.Start())
		var acknowledged [][2]int
		for lines.Scan() {
			var round, board int
			expect.Must(fmt.Sscan(lines.Text(), &round, &board))
			acknowledged = append(acknowledged, [2]int{round, board})
			if len(acknowledged) == results {
				expect.OK(t, cmd.Process.Kill())
			}
		}
		if err := cmd.Wait(); err == nil || len(acknowledged) < results {
			t.Fatalf("it ended by itself after %d results: %v", len(acknowledged), err)
		}
		book := expect.Must(s.Tournament(1))
		for _, at := range acknowledged {
			expect.Equal(t, book.Rounds[at[0]-1].Board(at[1]).Result(), scorebook.Drawn)
		}
		for _, round := range book.Rounds {
			expect.Equal(t, 2*len(round.Boards)+len(round.Byes), playersInTest)
		}
		expect.OK(t, s.Check())
		expect.OK(t, s.Close())
	}
}

func TestABackupWithASenselessBoardIsRefused(t *testing.T) {
	s := open(t, t.TempDir())
	beginTournament(s)
	expect.Must(directorOf(s).Pair(1, 1))
	expect.Must(s.writer.Exec("UPDATE board SET white = 99 WHERE number = 2"))
	_, err := s.Inspect(s.Path())
	expect.Equal(t, storage.ProblemOf(err), storage.Damaged)
}
