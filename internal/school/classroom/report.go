package classroom

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
	"ficheall/lessons"
	"ficheall/locales"
)

// MostDays is a school year.
const MostDays = 366

// Report answers "what should I teach again tomorrow?".
type Report struct {
	Since time.Time
	// Active is how many pupils did anything.
	Active int
	// Topics come in order of need.
	Topics []Topic
	// Absent has the ids of lessons and set work whose packs are not loaded.
	Absent []string
}

// Topic is a lesson that would help, and why. Pupils are in the order of their names.
type Topic struct {
	Lesson *lessons.Lesson
	// NeedHelp are as [progress.Need.NeedsHelp] has it, and Slipped did so only once or twice.
	NeedHelp, Slipped []roster.Pupil
	Slips             int
	// Points has the commonest first, and Hurdles are in the lesson's order.
	Points  []Point
	Hurdles []Hurdle
}

// Pupils are those to set the lesson for: who needs help or, if nobody does, who slipped.
func (t *Topic) Pupils() []roster.Pupil {
	if len(t.NeedHelp) > 0 {
		return t.NeedHelp
	}
	return t.Slipped
}

// Point is something to explain again, and how often it was missed.
type Point struct {
	progress.Point
	Slips, Pupils int
}

// Tally says how often the point was missed.
func (pt Point) Tally(p present.Presenter) string {
	return p.Say("class.report.tally", locales.Args{Number: pt.Slips, Count: pt.Pupils})
}

// Hurdle is an exercise that was too hard for some pupils, or the exercises that they skipped.
type Hurdle struct {
	// Steps count from 1, and are only 0 for puzzles and for a drill.
	Steps   []int
	Skipped bool
	IsDrill bool
	Pupils  []roster.Pupil
}

// Title names the exercises.
func (h Hurdle) Title(p present.Presenter) string {
	switch first := h.Steps[0]; {
	case h.IsDrill:
		return p.Text("drill.too-hard")
	case first == 0:
		return p.Text("class.report.failed-puzzles")
	case !h.Skipped:
		return p.Say("class.report.failed-step", locales.Args{Number: first})
	case len(h.Steps) == 1:
		return p.Say("class.report.skipped-step", locales.Args{Number: first})
	}
	numbers := make([]string, len(h.Steps))
	for i, step := range h.Steps {
		numbers[i] = strconv.Itoa(step)
	}
	return p.Say("class.report.skipped-steps", locales.Args{List: strings.Join(numbers, ", ")})
}

// Report covers so many days, of which today is the last.
func (s *School) Report(class roster.ClassID, days int) (Report, error) {
	period := progress.LastDays(s.now(), days)
	report := Report{Since: period.Start}
	g, err := s.glanceAtWork(class)
	if err != nil {
		return report, err
	}
	report.Absent = s.absentIn(&g)
	topics := map[*lessons.Lesson]*Topic{}
	for _, pupil := range g.pupils {
		record := g.recordOf(pupil)
		if record.WorkedIn(period) {
			report.Active++
		}
		for _, need := range record.Needs(s.library, period) {
			topics[need.Lesson] = cmp.Or(topics[need.Lesson], &Topic{Lesson: need.Lesson})
			topics[need.Lesson].add(pupil, &need)
		}
	}
	for _, lesson := range s.library.Lessons() {
		if topic := topics[lesson]; topic != nil {
			topic.sort()
			report.Topics = append(report.Topics, *topic)
		}
	}
	slices.SortStableFunc(report.Topics, func(a, b Topic) int {
		return cmp.Or(len(b.NeedHelp)-len(a.NeedHelp), len(b.Slipped)-len(a.Slipped), b.Slips-a.Slips)
	})
	return report, nil
}

func (t *Topic) add(pupil roster.Pupil, need *progress.Need) {
	for point, slips := range need.Points {
		i := slices.IndexFunc(t.Points, func(p Point) bool { return p.Point == point })
		if i < 0 {
			i = len(t.Points)
			t.Points = append(t.Points, Point{Point: point})
		}
		t.Points[i].Slips += slips
		t.Points[i].Pupils++
	}
	if need.PuzzleTooHard {
		t.addHurdle(Hurdle{Steps: []int{0}}, pupil)
	}
	if need.DrillTooHard {
		t.addHurdle(Hurdle{Steps: []int{0}, IsDrill: true}, pupil)
	}
	for _, index := range need.TooHard {
		t.addHurdle(Hurdle{Steps: []int{index + 1}}, pupil)
	}
	skipped := Hurdle{Skipped: true}
	for _, index := range need.Skipped {
		skipped.Steps = append(skipped.Steps, index+1)
	}
	if len(skipped.Steps) > 0 {
		t.addHurdle(skipped, pupil)
	}
	t.Slips += need.Slips
	if need.NeedsHelp() {
		t.NeedHelp = append(t.NeedHelp, pupil)
	} else {
		t.Slipped = append(t.Slipped, pupil)
	}
}

func (t *Topic) addHurdle(h Hurdle, pupil roster.Pupil) {
	i := slices.IndexFunc(t.Hurdles, func(other Hurdle) bool {
		return slices.Equal(other.Steps, h.Steps) && other.Skipped == h.Skipped && other.IsDrill == h.IsDrill
	})
	if i < 0 {
		i = len(t.Hurdles)
		t.Hurdles = append(t.Hurdles, h)
	}
	t.Hurdles[i].Pupils = append(t.Hurdles[i].Pupils, pupil)
}

func (t *Topic) sort() {
	slices.SortFunc(t.Points, func(a, b Point) int {
		return cmp.Or(b.Pupils-a.Pupils, b.Slips-a.Slips, cmp.Compare(a.Message, b.Message), a.Number-b.Number)
	})
	slices.SortStableFunc(t.Hurdles, func(a, b Hurdle) int { return a.Steps[0] - b.Steps[0] })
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
