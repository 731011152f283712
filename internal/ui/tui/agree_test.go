package tui

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/sqlite"
)

// This test lives here because only this package can work the full screen without a terminal.

const walk = `format = 1
id = "walk"
title.en = "A Walk"
step = [
  {kind = "read", text.en = "Hello."},
  {kind = "stars", text.en = "Go.", white = ["knight b1"], stars = ["c3"]},
  {kind = "choice", text.en = "Yes?", option = [{text.en = "Aye", right = true}, {text.en = "Nay", why.en = "No."}]},
  {kind = "stars", text.en = "Go.", white = ["rook a1"], stars = ["a5"]},
]`

// frontEnd is a pupil at one of the three.
type frontEnd interface {
	// offers are the labels of the menu or links on screen.
	offers() []string
	choose(subject string)
	commands() []present.Command
	// give takes a command's English word, or else an answer.
	give(text string)
	// finish goes on from the last step, once that is solved.
	finish()
}

var frontEnds = map[string]func(*testing.T, *study.Learner, *library.Library) frontEnd{
	"line mode": openLines, "full screen": openScreen, "browser": openBrowser,
}

func TestTheThreeFrontEndsOfferAndRecordTheSame(t *testing.T) {
	lib := library.New(library.ReadPack(fstest.MapFS{"a.toml": {Data: []byte(walk)}}))
	knight, mates := lib.Lesson("ridire").Title.EN, "Mate in one move (×2)"
	home := "offered: A Walk, All the lessons, Capture a piece, Five minutes for today, " + mates + ", More"
	want := []string{
		home,
		"[next]",
		"[again back hint next solution undo]",
		"[again back next]",
		"[back hint next solution]",
		"offered: Do this lesson again, " + mates + ", " + knight + ", the rest",
		home + ", " + knight,
		"offered: Glossary, Puzzles for practice, " + lib.Lessons()[0].Title.EN,
		"step 2: 3 inputs, 1 hints, 2 stars", "step 2: 4 inputs, 0 hints, 3 stars", "step 4: 1 inputs, 0 hints, 3 stars",
	}
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			learner := newPupil(t, lib)
			got := playScript(open(t, learner, lib))
			for _, a := range learner.Record().Attempts {
				got = append(got, fmt.Sprintf("step %d: %d inputs, %d hints, %d stars", a.Step.Index+1, a.Inputs, a.Hints, a.Stars))
			}
			if !slices.Equal(got, want) {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		})
	}
}

func TestTheThreeFrontEndsPlayTheSameGame(t *testing.T) {
	lib := library.New()
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			learner := newPupil(t, lib)
			f := open(t, learner, lib)
			games := "Play a game"
			if name == "browser" {
				games = "Games"
			}
			f.choose(games)
			f.choose("A game with a friend")
			// An illegal move, a move taken back, and one that the coach holds back.
			for text := range strings.FieldsSeq("e2e5 d2d4 undo e2e4 d7d5 hint d1g4 b1c3") {
				f.give(text)
			}
			got := fmt.Sprint(game.Replay(learner.Games()[0].Record()).Board().Moves(), len(learner.Record().Attempts))
			if want := "[e2e4 d7d5 b1c3] 1"; got != want {
				t.Errorf("the moves and the count of slips are %s, want %s", got, want)
			}
		})
	}
}

func playScript(f frontEnd) (seen []string) {
	look := func() {
		var subjects []string
		for _, label := range f.offers() {
			if subject := subjectOf(label); !slices.Contains(elsewhereInABrowser, subject) {
				subjects = append(subjects, subject)
			}
		}
		slices.Sort(subjects)
		seen = append(seen, "offered: "+strings.Join(subjects, ", "))
	}
	look()
	f.choose("A Walk")
	for _, inputs := range []string{"", "next", "hint b1c3", "again b1b3 b1b4 b1d4 b1c3 next"} {
		for text := range strings.FieldsSeq(inputs) {
			f.give(text)
		}
		seen = append(seen, fmt.Sprint(slices.Sorted(slices.Values(f.commands()))))
	}
	for _, text := range []string{"next", "a1a5"} {
		f.give(text)
	}
	f.finish()
	look()
	f.choose("That is all for now")
	look()
	f.choose("More")
	look()
	return seen
}

// elsewhereInABrowser are the offers that a browser has in another form, or not yet.
var elsewhereInABrowser = []string{"Play a game", "Games", "Gaeilge", "My progress", "Settings", "I am someone else", "That is all for now", "Other levels"}

var aroundSubject = regexp.MustCompile(`^[^:]*: | \(\d+( out of |/)\d+\)$`)

// subjectOf takes from a label the words that a browser shows in a heading, or beside it.
func subjectOf(label string) string {
	same := map[string]string{"Puzzle of the day": "Capture a piece", "Do the exercises that are left": "the rest", "Finish it": "the rest", "Home": "That is all for now"}
	return cmp.Or(same[label], aroundSubject.ReplaceAllString(label, ""))
}

func indexOf(f frontEnd, subject string) int {
	return slices.IndexFunc(f.offers(), func(label string) bool { return subjectOf(label) == subject })
}

func newPupil(t *testing.T, lib *library.Library) *study.Learner {
	s := sqlite.Open(t.TempDir())
	t.Cleanup(func() { _ = s.Close() })
	enrolled, err := s.Enrol("A", []string{"Aoife"})
	err = cmp.Or(err, s.Assign(enrolled.Class.ID,
		assignment.Assignment{Kind: assignment.Lesson, Item: "walk", Set: time.Now()},
		assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 2, Set: time.Now()},
	))
	if err != nil {
		t.Fatal(err)
	}
	return study.NewLearner(s, profile.Profile{ID: 1, Name: "Aoife", Preferences: profile.Preferences{Language: "en"}}, lib, time.Now)
}
