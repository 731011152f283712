package browser

import (
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/internal/learn/storage"
	"ficheall/rules"
)

var noon = time.UnixMilli(1_797_768_000_000)

func wantProblem(t testing.TB, err error, want storage.Problem) {
	t.Helper()
	if storage.ProblemOf(err) != want {
		t.Fatalf("got %v, want the problem %q", err, want)
	}
}

func wantAttempts(t testing.TB, s *Store, id profile.ID, want int) {
	t.Helper()
	expect.Equal(t, len(expect.Must(s.Record(id)).Attempts), want)
}

func move(uci string) rules.Move {
	m, _ := rules.ParseUCI(uci)
	return m
}

// answer is a slip and then the solution. It sets every field, and is in the fixtures, so it never changes.
func answer(n int) progress.Change {
	order, step := progress.Order(n), progress.Step{Key: "3f9a1c0b7d2e4a55", Index: 2}
	fault := skill.Fault{Reason: rules.WrongShape, Code: exercise.Explained, Piece: rules.Rook}
	return progress.Change{
		Attempt: &progress.Attempt{
			Occasion: progress.InLesson, Item: "caiseal", Step: step, Wording: "*a.b", Difficulty: 700, Started: noon, Updated: noon.Add(time.Minute),
			Order: order, Day: 20807, Mistakes: 1, Hints: 3, Revealed: true, Stars: 2,
		},
		Inputs: []progress.Input{
			{Input: exercise.Typed("Cb2 é\n"), At: noon, Order: order, Letters: rules.IrishLetters, Outcome: exercise.Illegal, Fault: fault},
			{Input: exercise.Moved(move("a1a8")), At: noon.Add(time.Minute), Order: order, Outcome: exercise.Solved},
		},
		Place: &progress.Place{
			Lesson: "caiseal", Step: step, Updated: noon, Order: order, Began: 1, Asked: true, Ended: noon.Add(time.Hour), EndOrder: 2, Done: true,
		},
	}
}

// gameOf is in the fixtures too. An id of 0 is the computer.
func gameOf(white, black profile.ID) *game.Record {
	g := &game.Record{
		Match: game.Match{
			Start: rules.Start(), Players: [2]game.Player{{Learner: int64(white)}, {Learner: int64(black)}}, Coach: true, Seed: 1<<63 + 5,
			Clock: game.TimeControl{Base: time.Minute, Increment: time.Second}, Apart: black != 0,
			Mini: game.Mini{Name: "rooks", Goal: game.CollectStars, Stars: 1<<63 | 1<<20},
		},
		Inputs: []game.Input{
			{By: rules.White, Action: game.Move, Move: move("e2e4"), At: noon, Spent: 1234 * time.Millisecond},
			{By: rules.Black, Action: game.Resign, At: noon.Add(time.Second)},
		},
		Result: game.Result{Outcome: game.WhiteWon, Reason: game.Resignation},
	}
	if black == 0 {
		g.Players[rules.Black].Computer = 7
	}
	return g
}
