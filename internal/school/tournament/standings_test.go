package tournament

import (
	"fmt"
	"strings"
	"testing"

	"ficheall/internal/school/scorebook"
)

// played reads rounds such as "A 1-0 B, C", in which C has the bye. A and B are the Reds.
func played(system scorebook.System, players int, rounds ...string) *Tournament {
	book := &scorebook.Book{Heading: scorebook.Heading{System: system}}
	for i := range players {
		book.Entrants = append(book.Entrants, scorebook.Entrant{ID: scorebook.EntrantID(i + 1), Name: string(rune('A' + i)), Team: []string{"Reds", "Blues", "Greens"}[i/2]})
	}
	id := func(name string) scorebook.EntrantID { return scorebook.EntrantID(name[0] - 'A' + 1) }
	for _, text := range rounds {
		var round scorebook.Round
		for part := range strings.SplitSeq(text, ",") {
			words := strings.Fields(part)
			if len(words) == 1 {
				round.Byes = append(round.Byes, id(words[0]))
				continue
			}
			players := [2]scorebook.EntrantID{id(words[0]), id(words[2])}
			round.Boards = append(round.Boards, scorebook.Board{Number: len(round.Boards) + 1, Players: players, Entered: must(ReadResult(words[1]))})
		}
		book.Rounds = append(book.Rounds, round)
	}
	return view(english, book)
}

func wantTable(t *testing.T, tournament *Tournament, want ...string) {
	t.Helper()
	var got []string
	for _, s := range tournament.Standings() {
		got = append(got, fmt.Sprint(s.Rank, " ", s.Name, " ", s.Points, s.Buchholz, s.SonnebornBerger))
	}
	equal(t, got, want)
}

func TestTieBreaksWithEveryGamePlayed(t *testing.T) {
	// A and B have 1½ and C and D ½. A beat C and drew with B: Buchholz ½ + 1½, and Sonneborn-Berger ½ + ¾.
	level := played(scorebook.Swiss, 4, "A 1-0 C, B 1-0 D", "A ½ B, C ½ D")
	wantTable(t, level, "1 A 1½ 2 1¼", "1 B 1½ 2 1¼", "3 C ½ 2 ¼", "3 D ½ 2 ¼")
	equal(t, level.TeamTotals(), []TeamTotal{{"Reds", 1, 2, 3}, {"Blues", 2, 2, 1}})
}

func TestTieBreaksWithByesAndAWithdrawal(t *testing.T) {
	// E's last two rounds are draws to an opponent, so D counts 1 + 1 = 2 for E, and E counts 1 for each dummy.
	// C's bye is against a dummy with C's own 2, which is cut to 1½ for three rounds: 1½ + A's 2½ + B's 1.
	wantTable(t, played(scorebook.Swiss, 5, "A 1-0 B, E 1-0 D, C", "A 1-0 C, B 1-0 D", "A ½ D, C 1-0 B"),
		"1 A 2½ 3½ 3¼", "2 C 2 5 2½", "3 B 1 5 ½", "4 E 1 2½ ½", "5 D ½ 5½ 1¼")
}

func TestTieBreaksWithForfeitsAndAbsences(t *testing.T) {
	// B came back, so the round that B missed is 0 to an opponent. D missed a round and then only forfeited, so that is a draw: 1 + ½.
	// A's forfeit win is against a dummy with A's 3, cut to D's 1½. D's forfeit loss is against one with D's own 1.
	wantTable(t, played(scorebook.Swiss, 4, "A 1-0 B, D 1-0 C", "A 1-0 C", "A 1-0F D, B 1-0 C"),
		"1 A 3 2½ 2½", "2 B 1 4 0", "3 D 1 2 0", "4 C 0 5½ 0")
}

func TestAGameStillBeingPlayedAddsNothing(t *testing.T) {
	wantTable(t, played(scorebook.Swiss, 4, "A 1-0 B, C ½ D", "A * C, B 1-0 D"),
		"1 B 1 1½ ½", "2 A 1 1 1", "3 D ½ 1½ ¼", "4 C ½ ½ ¼")
}

func TestARoundRobinCountsForfeitsAndNotByes(t *testing.T) {
	// Without their byes A has 1½, B has 1 and C has ½. A's forfeit win over B counts B's 1, and the draw half of C's ½.
	wantTable(t, played(scorebook.RoundRobin, 3, "A 1-0F B, C", "B 1-0 C, A", "C ½ A, B"),
		"1 A 2½ 0 1¼", "2 B 2 0 ½", "3 C 1½ 0 ¾")
}
