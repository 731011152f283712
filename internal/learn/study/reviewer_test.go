package study

import (
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ficheall/rules/pgn"
)

func gameWritten(moves string) PastGame {
	return GameOfFile(must(pgn.NewReader(strings.NewReader(moves)).Read()), nil)
}

// onOneCore has the reviewer stand still at its breather until the test lets time pass.
func onOneCore(t *testing.T, test func(t *testing.T, r *Reviewer, l *Learner)) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	learner := newComputer(t).start()
	synctest.Test(t, func(t *testing.T) { test(t, &Reviewer{}, learner) })
}

func TestGamesAreJudgedInTurnAndOnce(t *testing.T) {
	onOneCore(t, func(t *testing.T, r *Reviewer, l *Learner) {
		games := []PastGame{gameWritten("1. e4 d5 2. Qg4 *"), gameWritten("1. d4 *"), gameWritten("1. c4 *")}
		for place, past := range games {
			judged, ahead := r.Ask(l, past)
			equal(t, judged == nil, true)
			equal(t, ahead, place)
		}
		equal(t, r.workers, 1)
		time.Sleep(time.Second)
		judged, _ := r.Ask(l, gameWritten("1. e4 d5 2. Qg4 *"))
		equal(t, judged.sides, must(l.Review(t.Context(), games[0])).sides)
		equal(t, []int{r.workers, len(r.jobs)}, []int{0, 2 * len(games)})
	})
}

func TestAGameThatNobodyWaitsForIsDropped(t *testing.T) {
	onOneCore(t, func(t *testing.T, r *Reviewer, l *Learner) {
		r.Ask(l, gameWritten("1. e4 d5 2. Qg4 Bxg4 *"))
		synctest.Wait()
		r.mutex.Lock()
		for _, job := range r.jobs {
			job.asked = job.asked.Add(-reviewPatience)
		}
		r.mutex.Unlock()
		time.Sleep(time.Second)
		equal(t, []int{r.workers, len(r.jobs)}, []int{0, 0})
	})
}

func TestTheOldestFindingsMakeRoom(t *testing.T) {
	onOneCore(t, func(t *testing.T, r *Reviewer, l *Learner) {
		r.Ask(l, gameWritten("1. e4 *"))
		time.Sleep(reviewPatience)
		r.jobs[0].length = pliesRemembered
		oldest := r.jobs[0]
		r.Ask(l, gameWritten("1. d4 *"))
		time.Sleep(time.Second)
		equal(t, len(r.jobs), 3)
		equal(t, r.jobs[0] != oldest, true)
	})
}

func TestAHeldReviewerJudgesNothingUntilItIsReleased(t *testing.T) {
	var r Reviewer
	learner, past := newComputer(t).start(), gameWritten("1. e4 *")
	isJudged := func() bool {
		time.Sleep(20 * breather)
		judged, _ := r.Ask(learner, past)
		return judged != nil
	}
	release := r.Hold()
	for range 3 {
		equal(t, isJudged(), false)
	}
	release()
	for deadline := time.Now().Add(time.Minute); !isJudged(); {
		if time.Now().After(deadline) {
			t.Fatal("the game was never judged")
		}
	}
}
