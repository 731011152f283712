package progress

import (
	"strconv"
	"testing"

	"ficheall/internal/learn/library"
)

func TestTheLongestStreakOutlastsABreakAndSpansAWeekend(t *testing.T) {
	const thursday Day = 0
	var attempts []Attempt
	for i, day := range []Day{thursday, thursday + 1, thursday + 4, thursday + 6, thursday + 6} {
		attempts = append(attempts, Attempt{Occasion: InPractice, Step: Step{Key: strconv.Itoa(i)}, Day: day, Stars: 2, Mistakes: 1, Difficulty: 700 + i})
	}
	record := RecordOf(attempts, nil)
	tally := record.Tally(library.New())
	for measure, want := range map[Measure]int{LongestStreak: 3, DaysPractised: 4, ExercisesSolved: 5, SolvedAfterSlip: 5, LongestRun: 0, HardestPuzzle: 704} {
		if got := tally.Of(measure); got != want {
			t.Errorf("%s is %d, want %d", measure, got, want)
		}
	}
}

// BenchmarkTally measures a year's record, as it is after each exercise that is solved.
func BenchmarkTally(b *testing.B) {
	lib := library.New()
	var attempts []Attempt
	for _, lesson := range lib.Lessons() {
		for i := range lesson.Steps {
			attempts = append(attempts, AttemptAt(lesson, i))
		}
	}
	for i := 0; len(attempts) < 3000; i++ {
		attempts = append(attempts, Attempt{Occasion: InDrill, Item: "caiseal", Step: DrillStep("caiseal", 1, i)})
	}
	for i := range attempts {
		attempts[i].Stars, attempts[i].Day, attempts[i].Order = 1+i%MostStars, Day(i/15), Order(i)
	}
	for b.Loop() {
		record := RecordOf(attempts, nil)
		record.Tally(lib)
	}
}
