package classroom

import (
	"cmp"
	"slices"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/store/sqlite"
	"ficheall/lessons"
	"ficheall/locales"
)

const (
	// UsualDays takes in last week's chess lesson, whichever day it was on.
	UsualDays = 14
	// MostDays is a school year.
	MostDays = 366
	// slipsForHelp of one sort, or a failed exercise, are more than an accident.
	slipsForHelp = 3
)

// Report answers "what should I teach again tomorrow?".
type Report struct {
	Since time.Time
	// Active is how many pupils answered anything.
	Active int
	// Topics come in order of need.
	Topics []Topic
}

// Topic is a lesson that would help, and why. Pupils are in the order of their names.
type Topic struct {
	Lesson *lessons.Lesson
	// NeedHelp slipped often or failed an exercise, and Slipped only once or twice.
	NeedHelp, Slipped []sqlite.Pupil
	Slips             int
	// Points has the commonest first, and Failures are in the lesson's order.
	Points   []Point
	Failures []Failure
}

// Pupils are those to set the lesson for: who needs help or, if nobody does, who slipped.
func (t *Topic) Pupils() []sqlite.Pupil {
	if len(t.NeedHelp) > 0 {
		return t.NeedHelp
	}
	return t.Slipped
}

// Point is a gap, and how often it showed.
type Point struct {
	Gap
	Slips, Pupils int
}

// Tally says how often the gap showed.
func (pt Point) Tally(p present.Presenter) string {
	return p.Say("class.report.tally", locales.Args{Number: pt.Slips, Count: pt.Pupils})
}

// Failure is an exercise that pupils gave up on, or solved only with most of the help.
type Failure struct {
	// Step is from 1, and 0 for puzzles.
	Step   int
	Pupils []sqlite.Pupil
}

// Title names the exercise.
func (f Failure) Title(p present.Presenter) string {
	if f.Step == 0 {
		return p.Text("class.report.failed-puzzles")
	}
	return p.Say("class.report.failed-step", locales.Args{Number: f.Step})
}

// Report covers so many days, of which today is the last.
func (s *School) Report(class sqlite.ClassID, days int) (Report, error) {
	report := Report{Since: s.daysAgo(days - 1)}
	pupils, err := s.store.Pupils(class)
	if err != nil {
		return report, err
	}
	all, err := s.store.Slips(class, report.Since)
	if err != nil {
		return report, err
	}
	report.Active = len(all)
	course, topics := s.library.Lessons(), map[string]*Topic{}
	for _, lesson := range course {
		topics[lesson.ID] = &Topic{Lesson: lesson}
	}
	for _, pupil := range pupils {
		for lesson, n := range s.needs(activity(all).of(pupil)) {
			if topic := topics[lesson]; topic != nil {
				topic.add(pupil, n)
			}
		}
	}
	for _, lesson := range course {
		if t := topics[lesson.ID]; len(t.Pupils()) > 0 {
			slices.SortFunc(t.Points, func(a, b Point) int { return cmp.Or(b.Pupils-a.Pupils, b.Slips-a.Slips, cmp.Compare(a.id, b.id)) })
			slices.SortFunc(t.Failures, func(a, b Failure) int { return a.Step - b.Step })
			report.Topics = append(report.Topics, *t)
		}
	}
	slices.SortStableFunc(report.Topics, func(a, b Topic) int {
		return cmp.Or(len(b.NeedHelp)-len(a.NeedHelp), len(b.Slipped)-len(a.Slipped), b.Slips-a.Slips)
	})
	return report, nil
}

// need is one pupil's trouble with what one lesson teaches.
type need struct {
	slips  map[Gap]int
	failed map[int]bool
}

func (s *School) needs(a *sqlite.Activity) map[string]need {
	needs := map[string]need{}
	in := func(lesson string) need {
		if _, ok := needs[lesson]; !ok {
			needs[lesson] = need{map[Gap]int{}, map[int]bool{}}
		}
		return needs[lesson]
	}
	// taughtBy is the lesson behind each attempt, and mastered the exercises that went well in the end.
	taughtBy, mastered := map[int64]string{}, map[[2]string]bool{}
	for _, attempt := range slices.Backward(a.Attempts) {
		step, key := 0, [2]string{attempt.Item, attempt.Step.Key}
		if attempt.Activity == progress.InLesson {
			taughtBy[attempt.ID], step = attempt.Item, attempt.Step.Index+1
		} else if s.mateOf(attempt.Item) > 0 {
			taughtBy[attempt.ID] = progress.MateLesson // it helps with a mate that was missed for no simpler reason
		}
		mastered[key] = mastered[key] || attempt.Stars > 1
		if !mastered[key] && failed(&attempt) {
			in(taughtBy[attempt.ID]).failed[step] = true
		}
	}
	for _, slip := range a.Answers {
		if gap := gapOf(slip.Fault); gap != (Gap{}) {
			in(slip.Lesson()).slips[gap]++
		} else if slip.Outcome != exercise.Illegal {
			in(taughtBy[slip.Attempt]).slips[wrongAnswer]++
		}
	}
	return needs
}

// failed does not count one wrong answer at an exercise that is still open.
func failed(a *progress.Attempt) bool {
	return a.Revealed || a.Stars == 1 && a.Mistakes+a.Hints > 0 || !a.Solved() && a.Mistakes > 1
}

func (t *Topic) add(pupil sqlite.Pupil, n need) {
	slips := 0
	for gap, count := range n.slips {
		i := slices.IndexFunc(t.Points, func(p Point) bool { return p.Gap == gap })
		if i < 0 {
			i, t.Points = len(t.Points), append(t.Points, Point{Gap: gap})
		}
		t.Points[i].Slips += count
		t.Points[i].Pupils++
		slips += count
	}
	for step := range n.failed {
		i := slices.IndexFunc(t.Failures, func(f Failure) bool { return f.Step == step })
		if i < 0 {
			i, t.Failures = len(t.Failures), append(t.Failures, Failure{Step: step})
		}
		t.Failures[i].Pupils = append(t.Failures[i].Pupils, pupil)
	}
	t.Slips += slips
	if slips >= slipsForHelp || len(n.failed) > 0 {
		t.NeedHelp = append(t.NeedHelp, pupil)
	} else {
		t.Slipped = append(t.Slipped, pupil)
	}
}

// Summary says what the report rests on, or why it is empty.
func (r *Report) Summary(p present.Presenter) string {
	args := locales.Args{Date: r.Since, Number: r.Active}
	switch {
	case r.Active == 0:
		return p.Say("class.report.no-work", args)
	case len(r.Topics) == 0:
		return p.Say("class.report.since", args) + " " + p.Text("class.report.all-well")
	}
	return p.Say("class.report.since", args)
}
