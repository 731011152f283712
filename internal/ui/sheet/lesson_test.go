package sheet

import (
	"strings"
	"testing"

	"github.com/yuin/goldmark/text"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/ui/markdown"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// letters leaves out what Markdown, bullets and wrapping may change.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("*_`-•|:#>\\\n\u00a0 ", r) {
			return -1
		}
		return r
	}, text)
}

func TestEveryLessonHasAHandoutAndAKey(t *testing.T) {
	lib := library.New()
	for _, lesson := range lib.Lessons() {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			job := prepare(t, lib, Order{Language: locales.Irish, Both: true, Letters: rules.IrishLetters, Lesson: lesson})
			handout := strings.Join(pages(t, job.Sheets), " ")
			for i := range lesson.Steps {
				for _, p := range job.voices {
					screen := screenOf(p, exercise.New(&lesson.Steps[i], p.Notation()))
					mustHave(t, letters(handout), letters(screen.Text))
					for _, option := range screen.Options {
						mustHave(t, letters(handout), letters(option.Text))
					}
				}
			}
			if tasks := strings.Count(handout, "✎"); tasks != lesson.Exercises() {
				t.Errorf("%d tasks for %d exercises", tasks, lesson.Exercises())
			}
			if key := strings.Join(pages(t, job.Key), " "); strings.Contains(key, job.voices[0].Text("ask.key.none")) {
				t.Errorf("an answer is missing: %s", key)
			}
		})
	}
}

func TestEveryKindOfStepWorksWithAPencil(t *testing.T) {
	lib := packOf(t, everyKind(t))
	lesson := lib.Lesson("gach-cineál")
	wanted := map[lessons.Kind]string{
		lessons.Reading: "Name:", lessons.Stars: "an arrow for each move", lessons.Capture: "an arrow for each move", lessons.Reach: "Circle every",
		lessons.Square: "Circle", lessons.SetUp: "a line from each piece", lessons.Move: "an arrow to show your move", lessons.Mate: "Draw an arrow",
		lessons.Play: "Set this up on a real board", lessons.Choice: "Tick one box", lessons.Legal: "write why",
		lessons.Follow: "an arrow to show the move", lessons.Write: "Write the move", lessons.Tree: "to show the first move",
	}
	for _, step := range lesson.Steps {
		e := exercise.New(&step, rules.Notation{})
		speakers := voices{{Catalogue: locales.For(locales.English)}}
		if !e.IsReading() && len(speakers.task(setting{width: textWidth, size: 10}, e)) == 0 {
			t.Errorf("pencil.go does not draw the paper form of the kind %q", step.Kind)
		}
		if want, first := wanted[step.Kind]; first {
			delete(wanted, step.Kind)
			job := prepare(t, lib, Order{Lesson: &lessons.Lesson{Steps: []lessons.Step{step}}})
			mustHave(t, pages(t, job.Sheets)[0], want)
		}
	}
	if len(wanted) > 0 {
		t.Errorf("not tried: %v", wanted)
	}
}

const twoChecks = `format = 1
id = "two-checks"
title.en = "Checks"
[[step]]
kind = "move"
white = ["rí h1", "caiseal a2"]
black = ["rí e8"]
goal = "check"
text.en = "Give check."
`

func TestALessonsKeyHasEveryAnswerInTheChosenLetters(t *testing.T) {
	lib := packOf(t, twoChecks)
	for set, want := range map[rules.Letters][]string{rules.IrishLetters: {"Ca8+", "Ce2+"}, rules.EnglishLetters: {"Ra8+", "Re2+"}} {
		job := prepare(t, lib, Order{Language: locales.English, Letters: set, Lesson: lib.Lesson("two-checks")})
		mustHave(t, pages(t, job.Key)[0], want...)
		handout := pages(t, job.Sheets)[0]
		mustHave(t, handout, "White to move", "87654321 abcdefgh")
		if strings.Contains(handout, want[0]) {
			t.Errorf("the answer is on the handout: %s", handout)
		}
	}
}

func TestTheKeyShowsAStepsOwnLetters(t *testing.T) {
	lib := library.New()
	mustHave(t, pages(t, prepare(t, lib, Order{Lesson: lib.Lesson("scriobh")}).Key)[0], "♔ R ♕ B ♖ C", "♔ K ♕ Q ♖ R")
}

func TestAnyMarkdownStaysOnThePaper(t *testing.T) {
	text := "# Heading\n\n**bold** *slant* `co*de` &amp; \\* [link](http://x) <b>tag</b> 😀🐴 سلام\n\n3. three\n4. four\n   - inner\n\n" +
		"| a | b |\n|---|---|\n| left | right |\n\n> quoted\n\n" + strings.Repeat("M", 300) + "\n\n" + strings.Repeat("word ", 1800) + "the end"
	lib := packOf(t, twoChecks)
	step := lib.Lesson("two-checks").Steps[0]
	step.Text = lessons.Text{EN: text}
	job := prepare(t, lib, Order{Lesson: &lessons.Lesson{Title: lessons.Text{GA: strings.Repeat("Teideal fada ", 15)}, Steps: []lessons.Step{step}}})
	all := strings.Join(pages(t, job.Sheets), " ")
	mustHave(t, all, "Heading bold slant co*de & * link <b>tag</b>", "□□□□ 3. three 4. four • inner a b left right quoted", strings.Repeat("M", 300), "the end")
	if n := strings.Count(all, "word"); n != 1800 {
		t.Errorf("%d of 1800 words", n)
	}
}

func TestBoldIsBold(t *testing.T) {
	source := []byte("an **caiseal** *bán*")
	got := spansOf(markdown.Phrases().Parse(text.NewReader(source)).FirstChild(), source, regular)
	if len(got) != 4 || got[1] != (span{"caiseal", bold}) || got[3] != (span{"bán", italic}) {
		t.Errorf("%v", got)
	}
}

func TestTextsOverTheLimitsStayOnThePaper(t *testing.T) {
	long := lessons.Text{EN: strings.Repeat("title ", 17_000)}
	step := packOf(t, twoChecks).Lesson("two-checks").Steps[0]
	step.Text = lessons.Text{EN: strings.Repeat("> ", 80) + strings.Repeat("word ", 20_000)}
	job := prepare(t, library.New(), Order{Lesson: &lessons.Lesson{Title: long, Steps: []lessons.Step{step}}})
	all := strings.Join(pages(t, job.Sheets), " ")
	if marks, words := strings.Count(all, ">"), strings.Count(all, "word"); marks != 80 || words != 20_000 {
		t.Errorf("%d marks and %d words", marks, words)
	}
}
