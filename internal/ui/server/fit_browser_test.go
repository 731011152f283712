package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/dev/browser"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/internal/ui/pages"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// scene is one step or puzzle as it opens, and after each thing that a child may do at it.
type scene struct {
	name   string
	stages []string
}

// sceneMaker plays at a seat in one language.
type sceneMaker struct {
	*school
	present.Presenter
}

// play gives the wrong answer that has the longest reason, asks for help, and then solves the exercise.
func (m sceneMaker) play(path string, day time.Time, start func() *exercise.Exercise) scene {
	m.t.Helper()
	learner := study.NewLearner(&memory.Store{}, profile.Profile{Name: "Aoife"}, m.library, func() time.Time { return day })
	seat, made := m.site.PupilSeat(learner), scene{name: path + " " + day.Format(time.DateOnly)}
	show := func(address string, form url.Values) pages.Page {
		parsed, _ := url.Parse(address)
		page, err := seat.Open(m.t.Context(), pages.Request{URL: parsed, Form: form, Part: true, Presenter: m.Presenter})
		if err != nil {
			m.t.Fatal(address, err)
		}
		made.stages = append(made.stages, string(page.HTML))
		return page
	}
	last := reply{body: string(show(path, nil).HTML)}
	give := func(fields ...string) {
		form := url.Values{"turn": {last.turn()}, "sure": {"yes"}, fields[0]: {fields[1]}}
		last.body = string(show(last.attribute("data-url"), form).HTML)
	}
	if start().IsReading() {
		return made
	}
	if wrong, exists := m.longestWrong(start); exists {
		give(fieldsOf(wrong)...)
	}
	for _, command := range []string{"again", "hint", "solution"} {
		give("do", command)
	}
	answers, _, _ := start().Solution(m.t.Context()) // a long game may have none
	for _, in := range answers {
		give(fieldsOf(in)...)
	}
	return made
}

func (m sceneMaker) longestWrong(start func() *exercise.Exercise) (wrong exercise.Input, exists bool) {
	longest := 0
	for _, in := range possibleAnswers(start().State()) {
		events, length := start().Do(m.t.Context(), in), 0
		for _, remark := range m.Tell(events...) {
			length += len(remark.Text)
		}
		isRefused := slices.ContainsFunc(events, func(ev exercise.Event) bool { return ev.Kind == exercise.Wrong || ev.Kind == exercise.Illegal })
		if isRefused && length > longest {
			wrong, longest = in, length
		}
	}
	return wrong, longest > 0
}

func possibleAnswers(state exercise.State) (answers []exercise.Input) {
	switch state.Expects {
	case exercise.AnOption:
		for i := range state.Options {
			answers = append(answers, exercise.Chose(i))
		}
	case exercise.AMove:
		for from := range state.Position.Side(state.Position.Turn()).All() {
			for to := range (^from.Bitboard()).All() {
				answers = append(answers, exercise.Moved(rules.NewMove(from, to, rules.NoKind)))
			}
		}
	default:
		for square := range rules.NoSquare {
			answers = append(answers, exercise.Typed(square.String()))
		}
	}
	return answers
}

// scenes has, of each kind of step, the one with the most words, and a day's puzzles. If
// whole is set it has every step, and the puzzles of a day in each week of a year.
func (m sceneMaker) scenes(whole bool) (all []scene) {
	day, weeks := time.Date(2027, time.September, 29, 9, 0, 0, 0, time.Local), 1
	if whole {
		weeks = 52
	}
	for _, lesson := range m.library.Lessons() {
		for i := range lesson.Steps {
			step := &lesson.Steps[i]
			if whole || m.isWordiest(step) {
				path := fmt.Sprintf("%s?at=%d", pages.LessonPath("", lesson), i+1)
				all = append(all, m.play(path, day, func() *exercise.Exercise { return exercise.New(step, m.Notation()) }))
			}
		}
	}
	for range weeks {
		for level := library.CaptureLevel; level <= library.DailyLevels; level++ {
			puzzle, err := library.Daily(level, day)
			if err != nil {
				m.t.Fatal(err)
			}
			all = append(all, m.play(fmt.Sprint("/daily/", level), day, func() *exercise.Exercise { return exercise.ForPuzzle(puzzle, m.Notation()) }))
		}
		day = day.AddDate(0, 0, 7)
	}
	return all
}

func (m sceneMaker) isWordiest(step *lessons.Step) bool {
	length := func(step *lessons.Step) int {
		words := m.Authored(step.Text)
		for _, option := range step.Options {
			words += m.Authored(option.Text)
		}
		return len(words)
	}
	for _, lesson := range m.library.Lessons() {
		if slices.ContainsFunc(lesson.Steps, func(other lessons.Step) bool { return other.Kind == step.Kind && length(&other) > length(step) }) {
			return false
		}
	}
	return true
}

// hiddenPart is what testdata/hidden.js reports: By is how far below the window it ends, or 0 if it is covered.
type hiddenPart struct {
	Stage, By int
	Part      string
}

// screensOf reads sizes such as "360x640,1024x768".
func screensOf(t *testing.T, sizes string) (screens []browser.Screen) {
	for size := range strings.SplitSeq(sizes, ",") {
		screen := browser.Screen{Name: size}
		if _, err := fmt.Sscanf(size, "%dx%d", &screen.Width, &screen.Height); err != nil {
			t.Fatalf("FICHEALL_SWEEP has %q, which is no size such as 360x640", size)
		}
		screens = append(screens, screen)
	}
	return screens
}

func TestNothingThatAStepNeedsIsHidden(t *testing.T) {
	browser.Each(t, inClassroom(lookingForHiddenParts(t)))
}

func lookingForHiddenParts(t *testing.T) scenario {
	script, err := os.ReadFile("testdata/hidden.js")
	if err != nil {
		t.Fatal(err)
	}
	sizes, whole := os.LookupEnv("FICHEALL_SWEEP")
	screens := screensOf(t, cmp.Or(sizes, "360x640"))
	scenes := map[locales.Language][]scene{}
	rehearsal := newSchool(t)
	languages := []locales.Language{locales.Irish, locales.English}
	for _, language := range languages {
		p := present.Presenter{Catalogue: rehearsal.library.Catalogue(language), Letters: language.Letters()}
		scenes[language] = sceneMaker{rehearsal, p}.scenes(whole)
	}
	return func(r *rig) {
		r.join("Sadhbh Ní Bhriain")
		for _, language := range languages {
			r.visit("/daily/1")
			r.Run(string(script))
			for _, screen := range screens {
				r.Resize(screen)
				for _, scene := range scenes[language] {
					stages, _ := json.Marshal(scene.stages) // strings always encode
					if hidden := browser.Value[[]hiddenPart](r.Tab, fmt.Sprintf("hiddenIn(%s)", stages)); len(hidden) > 0 {
						r.t.Errorf("%s, %s, %s: hidden are %v", screen.Name, language, scene.name, hidden)
					}
				}
			}
			r.Tap("#language button")
			r.See(fmt.Sprintf(`html[lang="%s"]`, language.Other()))
		}
	}
}

// The sweep above puts stages in place itself. This goes the way that a child does.
func TestASetUpStepStaysInViewOnASmallPhone(t *testing.T) {
	browser.Each(t, inClassroom(setUpStepOnASmallPhone))
}

func setUpStepOnASmallPhone(r *rig) {
	r.Resize(browser.SmallPhone)
	r.join("Aoife")
	r.visit(setUpStep)
	corner := r.Middle("#a1")
	r.TapAll("e4")
	r.See("#remarks.bad")
	r.Until("document.documentElement.scrollHeight <= innerHeight")
	if now := r.Middle("#a1"); now != corner {
		r.t.Errorf("the reason moved a1 from %v to %v", corner, now)
	}
}
