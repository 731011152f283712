package sqlite

import (
	"bufio"
	"fmt"
	"testing"
	"time"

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
	must(directorOf(s).Create(draft))
}

// directForEver carries on with a tournament, and prints the round and board of each result once it is saved.
func directForEver(s *Store) {
	d := directorOf(s)
	for t := must(d.Open(1)); ; t = must(d.Open(1)) {
		if !t.IsUnderWay() {
			t = must(d.Pair(t.ID, t.Next())).Tournament
		}
		board := t.Latest().Open()[0]
		must(d.SetResult(t.ID, board.Ref(), scorebook.Drawn))
		fmt.Println(board.Round, board.Number)
	}
}

func TestAKillLosesNoResultAndLeavesNoHalfRound(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	beginTournament(s)
	ok(t, s.Close())
	// The second and third kills come as a round is being paired.
	for _, results := range []int{3, 7, 10, 14} {
		cmd := child(t, "direct for ever", folder)
		lines := bufio.NewScanner(must(cmd.StdoutPipe()))
		ok(t, cmd.Start())
		var acknowledged [][2]int
		for lines.Scan() {
			var round, board int
			must(fmt.Sscan(lines.Text(), &round, &board))
			acknowledged = append(acknowledged, [2]int{round, board})
			if len(acknowledged) == results {
				ok(t, cmd.Process.Kill())
			}
		}
		if err := cmd.Wait(); err == nil || len(acknowledged) < results {
			t.Fatalf("it ended by itself after %d results: %v", len(acknowledged), err)
		}
		book := must(s.Tournament(1))
		for _, at := range acknowledged {
			equal(t, book.Rounds[at[0]-1].Board(at[1]).Result(), scorebook.Drawn)
		}
		for _, round := range book.Rounds {
			equal(t, 2*len(round.Boards)+len(round.Byes), playersInTest)
		}
		ok(t, s.Check())
		ok(t, s.Close())
	}
}

func TestABackupWithASenselessBoardIsRefused(t *testing.T) {
	s := open(t, t.TempDir())
	beginTournament(s)
	must(directorOf(s).Pair(1, 1))
	must(s.writer.Exec("UPDATE board SET white = 99 WHERE number = 2"))
	_, err := s.Inspect(s.Path())
	equal(t, storage.ProblemOf(err), storage.Damaged)
}
