package progress

import (
	"maps"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/rules"
)

// Measure is something that is counted towards a badge or a personal best. Its values are
// stored, and promised in JSON, so they never change.
type Measure string

// The measures.
const (
	DaysPractised   Measure = "days"
	ExercisesSolved Measure = "solved"
	SolvedAfterSlip Measure = "tried-again"
	LessonsFinished Measure = "lessons"
	// GamesPlayed is never in a tally, being the sum of WholeGames and LessonGames.
	GamesPlayed Measure = "games"
	WholeGames  Measure = "whole-games"
	LessonGames Measure = "lesson-games"

	// Each of these is 1 once it has happened.
	FirstMate     Measure = "first-mate"
	FirstWin      Measure = "first-win"
	FirstWholeWin Measure = "first-whole-win"

	LongestStreak Measure = "streak"
	LongestRun    Measure = "in-a-row"
	HardestPuzzle Measure = "hardest-puzzle"
	LongestDrill  Measure = "drill-run"
)

// skillPrefix comes before the id of a skill, in the measure that is 1 once it has been secure.
const skillPrefix = "skill:"

// ended is the measure of the longest run that is over, which is the one to beat.
func (m Measure) ended() Measure { return m + "-ended" }

// Tally is the most that each measure has been. One is shared, so it is never changed.
type Tally map[Measure]int

// Of returns a measure, or 0.
func (t Tally) Of(m Measure) int {
	if m == GamesPlayed {
		return t[WholeGames] + t[LessonGames]
	}
	return t[m]
}

// With returns the greater of each measure, and so takes nothing away.
func (t Tally) With(other Tally) Tally {
	both := make(Tally, len(t))
	maps.Copy(both, t)
	for m, value := range other {
		both.raise(m, value)
	}
	return both
}

func (t Tally) raise(m Measure, value int) {
	if value > t[m] {
		t[m] = value
	}
}

// NeedsSaving reports whether a tally has more than an earlier one that a record could not
// be relied on to show again. That spares most answers a second write.
func (t Tally) NeedsSaving(earlier Tally) bool {
	for m, value := range t {
		onlyGrows := m == DaysPractised || m == ExercisesSolved || m == SolvedAfterSlip
		if value > earlier[m] && !onlyGrows {
			return true
		}
	}
	return len(t.BadgesSince(earlier)) > 0
}

// Tally measures the record as it stands. It knows nothing of whole games, and it can fall,
// as when a lesson is edited. What a learner keeps is the most that it has been.
func (r *Record) Tally(content Content) Tally {
	type question struct{ content Content }
	return remembered(r, question{content}, func() Tally {
		t := Tally{}
		r.tallyDays(t)
		r.tallyExercises(t)
		r.tallyLessons(t, content)
		for _, a := range r.index().solvedPuzzles {
			if content.KindOfPuzzle(a.Item).IsMate() {
				t.raise(FirstMate, 1)
			}
			if !a.Failed() {
				t.raise(HardestPuzzle, a.Difficulty)
			}
		}
		for _, m := range r.Skills(content) {
			if m.WasSecure {
				t.raise(Measure(skillPrefix+m.ID()), 1)
			}
		}
		return t
	})
}

func (r *Record) tallyDays(t Tally) {
	solved := r.solvedByDay()
	t.raise(DaysPractised, len(solved))
	for day := range solved {
		if solved[day+1] == 0 {
			t.raise(LongestStreak, r.Streak(day))
		}
	}
}

// tallyExercises counts each exercise once, so that doing an easy one over and over earns nothing.
func (r *Record) tallyExercises(t Tally) {
	type exerciseKey struct{ lesson, step string }
	type history struct{ slipped, solved bool }
	seen := make(map[exerciseKey]history, len(r.Attempts))
	all, drills := run{measure: LongestRun}, map[string]*run{}
	for i := range r.Attempts {
		a := &r.Attempts[i]
		if a.Occasion == InGame {
			continue
		}
		key := exerciseKey{step: a.Step.Key}
		if a.Occasion == InLesson {
			key.lesson = textfile.IDKey(a.Item)
		}
		was, isRepeat := seen[key]
		now := history{slipped: was.slipped || !was.solved && a.Mistakes > 0, solved: was.solved || a.Solved()}
		seen[key] = now
		if now.solved && !was.solved {
			t[ExercisesSolved]++
		}
		if now.solved && !was.solved && now.slipped {
			t[SolvedAfterSlip]++
		}
		if isRepeat {
			continue
		}
		all.add(a, t)
		if a.Occasion == InDrill {
			if drills[a.Item] == nil {
				drills[a.Item] = &run{measure: LongestDrill}
			}
			drills[a.Item].add(a, t)
		}
	}
}

// run counts first attempts in a row that earned every star.
type run struct {
	measure Measure
	length  int
}

func (r *run) add(a *Attempt, t Tally) {
	if a.Stars == MostStars {
		r.length++
		t.raise(r.measure, r.length)
		return
	}
	t.raise(r.measure.ended(), r.length)
	r.length = 0
}

func (r *Record) tallyLessons(t Tally, content Content) {
	for _, place := range r.Places {
		if place.Done {
			t[LessonsFinished]++
		}
	}
	for id, attempts := range r.index().inLesson {
		lesson := content.Lesson(id)
		if lesson == nil {
			continue
		}
		names := namesOf(lesson)
		for _, a := range attempts {
			if at := names.find(a); at >= 0 {
				t.addStep(&lesson.Steps[at], a)
			}
		}
	}
}

func (t Tally) addStep(step *lessons.Step, a *Attempt) {
	if step.Kind == lessons.Mate && a.Solved() {
		t.raise(FirstMate, 1)
	}
	if step.Kind == lessons.Play && (a.Solved() || a.wasLost()) {
		t[LessonGames]++
	}
	if exercise.IsToBeWon(step) && a.Solved() {
		t.raise(FirstWin, 1)
		if step.Position.Board() == new(rules.Start()).Board() {
			t.raise(FirstWholeWin, 1)
		}
	}
}

func (a *Attempt) wasLost() bool {
	for i := range a.Stumbles {
		if a.Stumbles[i].Outcome == exercise.Lost {
			return true
		}
	}
	return false
}
