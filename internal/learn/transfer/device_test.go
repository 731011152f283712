package transfer

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/browser"
	"ficheall/internal/store/memory"
	"ficheall/internal/store/sqlite"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

var (
	course    = library.New()
	english   = rules.Notation{Letters: rules.EnglishLetters}
	inEnglish = present.Presenter{Catalogue: locales.For(locales.English)}
	inIrish   = present.Presenter{Catalogue: locales.For(locales.Irish)}
)

// quickLessons have no game, in which finding each move takes a search.
var quickLessons = slices.DeleteFunc(slices.Clone(course.Lessons()), func(lesson *lessons.Lesson) bool {
	return slices.ContainsFunc(lesson.Steps, func(step lessons.Step) bool { return step.Kind == lessons.Play })
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

// clock ticks whenever it is read, by an amount that no store keeps whole.
type clock struct{ time time.Time }

func newClock() *clock { return &clock{time.Date(2027, time.March, 1, 10, 0, 0, 0, time.Local)} }

func (c *clock) now() time.Time {
	c.time = c.time.Add(1234567891 * time.Nanosecond)
	return c.time
}

func (c *clock) wait(days int) { c.time = c.time.AddDate(0, 0, days) }

// device is one child's work in one store.
type device struct {
	*testing.T
	*clock
	store study.Store
	who   profile.Profile
	lib   *library.Library
	// assign is nil for a store that holds no set work.
	assign func(assignment.Assignment) error
}

func inMemory(t *testing.T, c *clock) *device {
	s := &memory.Store{}
	must(s.Add("Cian")) // so that ids differ between devices
	return &device{T: t, clock: c, store: s, who: must(s.Add("Aoife")), lib: course}
}

func inBrowser(t *testing.T, c *clock) *device {
	s := &browser.Store{}
	d := &device{T: t, clock: c, store: s, who: must(s.Add("Aoife")), lib: course}
	d.assign = func(work assignment.Assignment) error {
		_, err := s.Assign(d.who.ID, work)
		return err
	}
	return d
}

func atSchool(t *testing.T, c *clock) *device {
	s := sqlite.Open(t.TempDir())
	t.Cleanup(func() { _ = s.Close() })
	class := must(s.Enrol("Rang 4", []string{"Cian", "Tom", "Aoife"})).Class
	assign := func(work assignment.Assignment) error { return s.Assign(class.ID, work) }
	return &device{T: t, clock: c, store: s, who: must(s.Find("Aoife")), lib: course, assign: assign}
}

func (d *device) learner() *study.Learner { return study.NewLearner(d.store, d.who, d.lib, d.now) }

func (d *device) record() *progress.Record { return new(must(d.store.Record(d.who.ID))) }

func (d *device) games() []game.Record { return must(d.store.Games(d.who.ID, everyGame)) }

func (d *device) file() *File { return must(Read(must(Save(d.store, d.who.ID)))) }

func (d *device) take(f *File) Added { return must(f.Into(d.store, d.who.ID, d.lib)) }

// takeNothingFrom also checks that nothing is changed unannounced.
func (d *device) takeNothingFrom(f *File) {
	d.Helper()
	before := d.record()
	if added := d.take(f); !added.IsNothing() {
		d.Fatalf("added %+v", added)
	}
	equal(d.T, d.record().Attempts, before.Attempts)
	equal(d.T, d.record().Places, before.Places)
}

func (d *device) give(a study.Activity, lines ...string) {
	for _, line := range lines {
		in, isCommand := present.Command(line).Input()
		if !isCommand {
			in = exercise.Typed(line)
		}
		a.Do(d.Context(), in)
	}
}

func (d *device) solve(r study.Run) {
	for !r.State().Solved {
		r.Do(d.Context(), must(r.Exercise().Answer(d.Context())))
	}
}

// work solves up to so many steps of a lesson, from where it was left.
func (d *device) work(lesson *lessons.Lesson, steps int) {
	r := d.learner().Lesson(lesson, english)
	for range steps {
		d.solve(r)
		if !r.Next() {
			return
		}
	}
}

// dabble does one thing of any kind, and may leave it unfinished.
func (d *device) dabble(lot *rand.Rand) {
	l, early := d.learner(), quickLessons[:4]
	switch lot.IntN(9) {
	case 0, 1, 2:
		d.work(early[lot.IntN(len(early))], 1+lot.IntN(8))
	case 3:
		d.fumble(l.Lesson(early[lot.IntN(len(early))], english), lot)
	case 4:
		d.fumble(must(l.Practice(library.Filter{Kind: puzzlekind.MateIn(1)}, english)), lot)
	case 5:
		d.fumble(must(l.Drill("caiseal", study.DrillOptions{}, english)), lot)
	case 6:
		d.fumble(l.FiveMinutes(english), lot)
	case 7:
		d.play(l, lot)
	default:
		d.wait(1 + lot.IntN(3))
	}
}

func (d *device) fumble(r study.Run, lot *rand.Rand) {
	for range 1 + lot.IntN(3) {
		d.give(r, []string{"hint", "h4", "a1h7", "Ra8\u00a0e\u0301"}[lot.IntN(4)])
	}
	if lot.IntN(2) == 0 {
		d.solve(r)
	}
}

func (d *device) play(l *study.Learner, lot *rand.Rand) {
	g := l.ResumeGame(d.Context(), english)
	if g == nil || lot.IntN(2) == 0 {
		setup := study.Setup{Start: rules.Start(), Side: rules.Color(lot.IntN(2)), Seed: lot.Uint64()}
		switch lot.IntN(3) {
		case 0:
			setup = setup.Against(engine.Mouse)
		case 1:
			setup.Clock = game.TimeControls[2]
		default:
			setup.Mini = study.MiniGames[2]
		}
		g = l.Play(d.Context(), setup, english)
	}
	for range 1 + lot.IntN(3) {
		moves := g.Played().Board().Position().Moves()
		if !g.Played().Result().IsOver() {
			g.Do(d.Context(), exercise.Moved(moves[lot.IntN(len(moves))]))
		}
	}
	d.give(g, []string{"resign", "undo", "a1h7"}[lot.IntN(3)])
}

// blunder leaves a mistake from a game, and a try at it in which the answer was shown.
func (d *device) blunder() {
	g := d.learner().Play(d.Context(), study.Setup{Start: rules.Start(), Seed: 7}, english)
	d.give(g, "e4", "d5", "Qg4", "Bxg4", "resign")
	moments := must(g.Review(d.Context())).Choices()[0].Start(d.Context(), english).(study.Run)
	moments.Next()
	d.give(moments, "hint")
}

// seen lists all that the child or their teacher can see of the work, a line for each thing.
func (d *device) seen(now time.Time) (lines []string) {
	see := func(things ...any) { lines = append(lines, fmt.Sprintln(things...)) }
	l := study.NewLearner(d.store, d.who, d.lib, func() time.Time { return now })
	home, record, today := l.Home(), l.Record(), progress.DayOf(now)
	see("totals", inEnglish.Totals(&home.Overview), home.Streak, home.Rating, home.Recent, home.Absent)
	see("next", record.CarryOn(home.Course), l.HasUnfinishedGame(), l.NextOpponent(), record.FiveMinutes(d.lib, today).Seed)
	see("badges", home.Collection().Badges())
	for _, s := range home.Course {
		place := record.Place(s.Lesson.ID)
		see(s.Lesson.ID, s.StepStars, s.Done, s.Resume, place.HasEnded(), record.StandingSince(s.Lesson, place.Began).StepStars)
		if unfinished := record.UnfinishedStep(s.Lesson, s.Resume, place.Began); unfinished != nil {
			see("unfinished", unfinished.Inputs)
		}
	}
	for _, need := range record.Needs(d.lib, progress.LastDays(now, progress.RecentDays)) {
		see("needs", need.Lesson.ID, need.Slips, need.TooHard, need.Skipped)
	}
	for _, m := range l.Skills() {
		see("skill", m.ID(), m.State, m.Right, m.Wrong, m.LastDay)
	}
	for _, moment := range record.DueMoments(today) {
		see("moment", moment.Item())
	}
	for _, past := range l.Games() {
		side, _ := past.Side()
		g := past.Record()
		left := game.Replay(g).TimeLeft(side, 0).Round(time.Second)
		see("game", past.Label(inEnglish), side, g.Seed, g.Clock, left, g.Mini, len(g.Inputs), past.Ended().UnixMilli())
	}
	return lines
}

func (d *device) seesTheSameAs(other *device) {
	d.Helper()
	for _, days := range []int{0, 4, 12} {
		now := d.time.AddDate(0, 0, days)
		got, want := d.seen(now), other.seen(now)
		for i := range min(len(got), len(want)) {
			equal(d.T, got[i], want[i])
		}
		equal(d.T, len(got), len(want))
	}
}
