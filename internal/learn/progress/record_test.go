package progress

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/skill"
	"ficheall/puzzles"
	"ficheall/rules"
)

func TestStreak(t *testing.T) {
	// A mark for each day from a Monday to today.
	for days, want := range map[string]int{
		".": 0, "x": 1, "xx.": 2, "xx..": 0, "x.xx": 2, "...xx..x": 3, "...xx...": 2, "...xx....": 0,
		"....xx.x": 3, "xxxx...x": 1, ".....x..": 1, "x?x": 1,
	} {
		var r Record
		for i, mark := range days {
			a := Attempt{Day: DayOf(monday) + Day(i), Stars: map[rune]int{'x': 1}[mark]}
			if mark != '.' {
				r.Attempts = append(r.Attempts, a, a)
			}
		}
		if got := r.Streak(DayOf(monday) + Day(len(days)-1)); got != want {
			t.Errorf("%s: got %d, want %d", days, got, want)
		}
	}
}

func TestADayIsLocalAndKeptOnceSolved(t *testing.T) {
	late := time.Date(2026, time.June, 2, 0, 30, 0, 0, time.FixedZone("IST", 3600))
	var a Attempt
	a.Note(exercise.Score{}, monday)
	a.Note(exercise.Score{Stars: 2}, late)
	a.Note(exercise.Score{}, late.AddDate(0, 0, 1))
	equal(t, a.Day.String(), "2026-06-02")
	equal(t, a.Stars, 2)
}

func bankOf(difficulties ...int) (bank []*puzzles.Puzzle) {
	for i, difficulty := range difficulties {
		bank = append(bank, &puzzles.Puzzle{ID: fmt.Sprint(i), Position: rules.Start(), Mate: i + 1, Difficulty: difficulty})
	}
	return bank
}

func (r *Record) try(p *puzzles.Puzzle, day Day, score exercise.Score) {
	a := Attempt{Occasion: InPractice, Item: p.ID, Step: PuzzleStep(p), Difficulty: p.Difficulty}
	a.Note(score, day.Time())
	r.Attempts = append(r.Attempts, a)
}

func TestFailedPuzzlesComeBack(t *testing.T) {
	bank, day := bankOf(1500, 600, 650, 700, 750), DayOf(monday)
	clean, failed := exercise.Score{Stars: 3}, exercise.Score{Mistakes: 1, Stars: 2}
	var r Record
	next := func(want int, score exercise.Score) {
		t.Helper()
		equal(t, r.NextPuzzle(library.New(), bank, day), want)
		r.try(bank[want], day, score)
	}
	next(1, exercise.Score{Mistakes: 1})
	equal(t, r.UnfinishedPuzzle(bank[1], day), &r.Attempts[0])
	equal(t, r.UnfinishedPuzzle(bank[1], day+reviewAfter), nil)
	next(1, failed)
	next(2, failed)
	day += reviewAfter - 1
	next(3, clean)
	day++
	next(1, clean)
	next(4, clean)
	next(2, clean)
	day += 30
	next(0, clean)
	next(3, clean) // all are known: the one seen longest ago
	equal(t, r.PuzzlesSolved(), 5)
	equal(t, r.NextPuzzle(library.New(), nil, day), -1)
}

func TestTheRatingFindsTheLearner(t *testing.T) {
	var difficulties []int
	for d := 400; d < 1900; d++ {
		difficulties = append(difficulties, d)
	}
	bank := bankOf(difficulties...)
	for _, strength := range []float64{800, 1200, 1600} {
		random, solved := rand.New(rand.NewPCG(1, 2)), 0
		var r Record
		for n := range 160 {
			p, score := bank[r.NextPuzzle(library.New(), bank, 0)], exercise.Score{Revealed: true, Stars: 1}
			if random.Float64() < 1/(1+math.Pow(10, (float64(p.Difficulty)-strength)/400)) {
				score = (exercise.Score{Stars: 3})
				if n >= 60 {
					solved++
				}
			}
			r.try(p, 0, score)
		}
		if solved < 60 || solved > 85 {
			t.Errorf("a learner of strength %v solved %d of the last 100, at rating %d", strength, solved, r.Rating())
		}
	}
}

func TestAdviceComesAndGoes(t *testing.T) {
	var r Record
	course := library.New()
	slip := func(at time.Time, reasons ...rules.Reason) {
		for _, reason := range reasons {
			slip := Stumble{0, at, orderAt(at), exercise.Illegal, skill.Fault{Reason: reason, Piece: rules.Knight}}
			r.Attempts = append(r.Attempts, Attempt{Occasion: InGame, Updated: at, Order: slip.Order, Inputs: 1, Stumbles: []Stumble{slip}})
		}
	}
	advice := func(now time.Time) (all []string) {
		for _, need := range r.Advice(course, now) {
			all = append(all, fmt.Sprint(need.Lesson.ID, " ", need.Slips))
		}
		return all
	}
	slip(monday, rules.CastleBlocked, rules.CastleInCheck, rules.Unreadable, rules.Unreadable, rules.Unreadable)
	equal(t, advice(monday), nil)
	slip(monday, rules.CastleKingMoved, rules.WrongShape, rules.WrongShape, rules.WrongShape, rules.WrongShape)
	equal(t, advice(monday.AddDate(0, 0, RecentDays-1)), []string{"ridire 4", "caisliu 3"})
	equal(t, advice(monday.AddDate(0, 0, RecentDays)), nil)
	later := monday.Add(time.Hour)
	r.SetPlace(Place{Lesson: "ridire", Updated: later, Ended: later, Done: true})
	r.SetPlace(Place{Lesson: "caisliu", Updated: later, Ended: later}) // skipping to the end is no cure
	slip(later.Add(time.Minute), rules.WrongShape)
	equal(t, advice(later), []string{"caisliu 3"})
}

func TestAPuzzleFarAboveTheRatingDoesNotComeBack(t *testing.T) {
	bank, day := bankOf(1500, 600, 1550), DayOf(monday)
	var r Record
	r.try(bank[0], day, exercise.Score{Revealed: true})
	equal(t, r.NextPuzzle(library.New(), bank, day), 1)
	equal(t, r.NextPuzzle(library.New(), bank, day+reviewAfter), 1)
	// Among only hard ones, it is the learner's own choice.
	equal(t, r.NextPuzzle(library.New(), []*puzzles.Puzzle{bank[2], bank[0]}, day), 1)
}

func TestWhatCountsAsRecentWhenTheClockWasWrong(t *testing.T) {
	// Each list has the day that the clock gave each piece of work. Recent is from day 100 on.
	for name, c := range map[string]struct {
		days   []int
		recent int
	}{
		"right":                        {[]int{90, 99, 100, 105}, 2},
		"nothing old":                  {[]int{100, 101}, 2},
		"nothing recent":               {[]int{90, 99}, 0},
		"behind, lately":               {[]int{90, -9000, -9000}, 2},
		"behind, after the first work": {[]int{101, -265}, 2},
		"a little behind":              {[]int{60, 105, 85}, 2},
		"behind, long ago":             {[]int{80, -9000, 90, 100}, 1},
		"ahead, lately":                {[]int{90, 465}, 1},
		"ahead, long ago":              {[]int{80, 465, 90, 100}, 1},
		"ahead, and then put back":     {[]int{90, 465, 101}, 2},
	} {
		var r Record
		for i, day := range c.days {
			r.Attempts = append(r.Attempts, Attempt{Updated: monday.AddDate(0, 0, day), Order: Order(i + 1)})
		}
		if got := len(c.days) - int(r.Before(Period{monday.AddDate(0, 0, 100), RecentDays})); got != c.recent {
			t.Errorf("%s: %d are recent, want %d", name, got, c.recent)
		}
	}
}

func TestAMissedPuzzleDatedInTheFutureComesBack(t *testing.T) {
	bank, day := bankOf(600, 610, 620), DayOf(monday)
	var r Record
	r.try(bank[0], day+365, exercise.Score{Mistakes: 1, Stars: 2})
	r.try(bank[1], day, exercise.Score{Stars: 3})
	equal(t, r.NextPuzzle(library.New(), bank, day), 0)
}
