package transfer

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"ficheall/internal/learn/export"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/store/sqlite"
)

// Every later release must read both fixtures, so never make them again. They hold the same work,
// which includes the first three steps of the club's lesson. The early one has no keys, orders or seeds.
func fixture(name string) string { return string(must(os.ReadFile("testdata/" + name + ".json"))) }

func TestTheFirstFormatStillOpens(t *testing.T) {
	d := inMemory(t, newClock())
	d.lib = withClub
	file := must(Read([]byte(fixture("format-1"))))
	equal(t, file.Name, "Éabha Ní Bhriain")
	equal(t, d.take(file), Added{Attempts: 9, Places: 1, Games: 3})
	equal(t, d.record().Standing(club).StepStars, []int{3, 3, 3, 0})
	equal(t, d.record().PuzzlesSolved(), 1)
	equal(t, d.learner().HasUnfinishedGame(), true)
	d.takeNothingFrom(must(Read([]byte(fixture("early")))))
}

func TestAnEarlyExportFindsItsStepsByPlayingThem(t *testing.T) {
	d := inMemory(t, newClock())
	// The lesson has since gained a first step, and lost its third.
	edited := strings.NewReplacer("step = [", `step = [{kind = "stars", text.en = "Go", white = ["rook b2"], stars = ["b7"]},`, `["d8"]`, `["d7"]`)
	d.lib = libraryWith(edited.Replace(rookFile))
	file := must(Read([]byte(fixture("early"))))
	added := d.take(file)
	equal(t, added, Added{Attempts: 9, Places: 1, Games: 3, IsEarly: true, Unplaced: 1})
	equal(t, strings.Contains(added.Words(inEnglish), "could not be found: 1."), true)
	equal(t, d.record().Standing(d.lib.Lesson("club")).StepStars, []int{0, 3, 3, 0, 0})
	equal(t, d.record().PuzzlesSolved(), 1)
	equal(t, len(d.record().DueMoments(d.record().Attempts[0].Day+progress.Week)), 1)
	d.takeNothingFrom(file)

	// The whole file then brings only what the early one could not place.
	d.lib = withClub
	equal(t, d.take(must(Read([]byte(fixture("format-1"))))), Added{Attempts: 1})
}

func TestEarlyQuizzesKeepTheirOrder(t *testing.T) {
	const quiz = `{kind = "choice", text.en = "Question %d?", option = [{text.en = "Yes", right = true}, {text.en = "No", why.en = "No."}]},`
	lesson := func(first string) *library.Library {
		return libraryWith("format = 1\nid = 'club'\ntitle.en = 'Club'\nstep = [" + first + fmt.Sprintf(quiz+quiz, 1, 2) + "]")
	}
	then, now := inMemory(t, newClock()), inMemory(t, newClock())
	then.lib, now.lib = lesson(""), lesson(`{kind = "read", text.en = "Hello"},`)
	then.work(then.lib.Lesson("club"), wholeLesson)
	added := regexp.MustCompile(`,"(key|wording|order|end_order)":("[^"]*"|\d+)`)
	now.take(must(Read(added.ReplaceAll(must(Save(then.store, then.who.ID)), nil))))
	equal(t, now.record().Standing(now.lib.Lesson("club")).StepStars, []int{0, 3, 3})
}

func TestTheWorkOfEveryReleasedDatabaseMoves(t *testing.T) {
	const folder = "../../store/sqlite/testdata/"
	for _, entry := range must(os.ReadDir(folder)) {
		data := t.TempDir()
		equal(t, os.WriteFile(data+"/ficheall.db", must(os.ReadFile(folder+entry.Name())), 0o600), nil)
		s := sqlite.Open(data)
		t.Cleanup(func() { _ = s.Close() })
		for _, who := range must(s.Learners()) {
			from, to := &device{T: t, clock: newClock(), store: s, who: who, lib: course}, inMemory(t, newClock())
			to.take(from.file())
			equal(t, to.learner().Home().Stars, from.learner().Home().Stars)
			from.takeNothingFrom(to.file())
		}
	}
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	text := fixture("format-1")
	want := must(Read([]byte(text)))
	for _, saved := range []string{
		"\uFEFF" + text, strings.ReplaceAll(text, "\n", "\r\n"), "```json\n" + text + "```\n",
		must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
		must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)),
		strings.Replace(text, `"format":1`, `"format":1,"from_a_later_release":[1]`, 1),
	} {
		equal(t, must(Read([]byte(saved))), want)
	}
}

func TestTheWrongFileIsNamed(t *testing.T) {
	text := fixture("format-1")
	told := map[string]error{}
	for _, test := range []struct {
		data string
		want error
	}{
		{" \n", ErrEmpty},
		{"1. e4 e5", ErrNotWork},
		{`{"id":1,"name":"Aoife","lessons":[]}`, ErrNotWork},
		{"SQLite format 3\x00\x10", ErrBackup},
		{"Obair bhaile\nFICHEALL0HABC", ErrHandIn},
		{"\uFEFFname,attempt,activity,item\r\n", ErrSheet},
		{"name;attempt;activity;item\r\n", ErrSheet},
		{text[:len(text)/2], ErrCutShort},
		{text + text, ErrDamaged},
		{strings.Replace(text, `"stars":`, `"stars"`, 1), ErrDamaged},
		{`{"format":2,"attempts":"another shape"}`, ErrNewer},
		{text + strings.Repeat(" ", MaxSize), ErrTooBig},
		{strings.Replace(text, `"attempts":[`, `"attempts":[`+strings.Repeat("{},", mostObjects), 1), ErrTooBig},
	} {
		_, err := Read([]byte(test.data))
		equal(t, err, test.want)
		for _, words := range []string{Explain(inEnglish, err), Explain(inIrish, err)} {
			if other, isTold := told[words]; isTold && !errors.Is(err, other) {
				t.Errorf("%q is said of both %q and %q", words, err, other)
			}
			told[words] = err
		}
	}
}

func TestAnImpossibleValueIsNamed(t *testing.T) {
	for _, test := range []struct{ was, now, field string }{
		{`"stars":3`, `"stars":4`, "attempts[0].stars"},
		{`"stars":3`, `"stars":"3"`, "stars"},
		{`"mistakes":0`, `"mistakes":-1`, "attempts[0].mistakes"},
		{`"activity":"lesson"`, `"activity":"hurling"`, "attempts[0].activity"},
		{`"day":"2027-`, `"day":"27-`, "attempts[0].day"},
		{`"action":"type"`, `"action":"shout"`, "attempts[0].inputs[0].action"},
		{`"outcome":"solved"`, `"outcome":"won"`, "outcome"},
		{`"move":"d1g4"`, `"move":"d1d8"`, "games[0].moves"},
		{`"result":"0-1"`, `"result":"1-0"`, "games[0].result"},
		{`"fen":"r`, `"fen":"x`, "fen"},
		{`"base":600`, `"base":-600`, "clock"},
		{`"language":"`, `"language":"x`, "language"},
		{`"name":"Éabha Ní Bhriain"`, `"name":"id:3"`, "name"},
	} {
		_, err := Read([]byte(strings.Replace(fixture("format-1"), test.was, test.now, 1)))
		bad, isBad := errors.AsType[*export.ValueError](err)
		if !isBad || !strings.HasSuffix(bad.Field, test.field) || !strings.Contains(Explain(inIrish, err), test.field) {
			t.Errorf("%s gives %v", test.now, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(fixture("format-1")))
	f.Add([]byte(fixture("early")))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read(data)
		if err != nil {
			return
		}
		d := inMemory(t, newClock())
		d.lib = withClub
		d.take(file)
		if again := d.take(file); again.Attempts+again.Games > 0 {
			t.Fatalf("the second time added %+v", again)
		}
		d.seen(d.now())
	})
}
