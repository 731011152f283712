package server

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

const offersNext = `id="next"`

func TestAResultCannotBeClaimed(t *testing.T) {
	s := newSchool(t, withTestPack(t))
	pupil := s.newPupil("Aoife")
	d := s.deviceOf(pupil)
	step := d.get(mateStep)
	for _, claim := range [][]string{
		{"do", "solved"}, {"stars", "3", "solved", "true"}, {"move", "e2e9"}, {"move", "a1a1"}, {"pick", "z9"}, {"choose", "-1"}, {"text", "\xff"}, {"go", "end"},
	} {
		d.answer(step, claim...).wants(t, http.StatusBadRequest)
	}
	step = d.answer(step, "move", "e1e8", "stars", "3").wants(t, http.StatusOK).lacks(t, offersNext)
	d.answer(step, "choose", "99").wants(t, http.StatusOK).lacks(t, offersNext)
	d.answer(d.get(kinds+"?at=14"), "go", "next").wants(t, http.StatusOK, "Níl an ceacht críochnaithe agat fós")
	if _, stars := s.inputsOf(pupil); stars != 0 {
		t.Errorf("%d stars were not earned", stars)
	}
}

func TestAnAnswerSentTwiceCountsOnce(t *testing.T) {
	s := newSchool(t, withTestPack(t))
	pupil := s.newPupil("Aoife")
	d := s.deviceOf(pupil)
	step, want := d.get(starsStep), 0
	for _, fields := range [][]string{{"move", "a1b2"}, {"do", "hint"}, {"move", "a1a5"}, {"move", "a5e5"}} {
		var sending sync.WaitGroup
		for range 3 {
			sending.Go(func() { d.answer(step, fields...) })
		}
		sending.Wait()
		s.stop()
		s.startAgain()
		step = d.answer(step, fields...).wants(t, http.StatusOK)
		want++
		if first(s.inputsOf(pupil)) != want {
			t.Fatalf("after %v, %d inputs are saved, want %d", fields, first(s.inputsOf(pupil)), want)
		}
	}
	step.wants(t, http.StatusOK, `data-step="3"`)
	d.answer(step, "go", "next")
	d.answer(step, "go", "next").wants(t, http.StatusOK, `data-step="4"`)
}

func first(n, _ int) int { return n }

func TestARestartComesBackToThePuzzle(t *testing.T) {
	s := newSchool(t)
	d := s.deviceOf(s.newPupil("Aoife"))
	opening := d.get("/practice/2")
	skipped := d.answer(opening, "go", "next")
	s.stop()
	s.startAgain()
	if again := d.get(skipped.path); again.turn() != skipped.turn() || again.path == opening.path {
		t.Errorf("left at %s and came back to %s", skipped.path, again.path)
	}
}

// fieldsOf is the form that the page sends for an input.
func fieldsOf(in exercise.Input) []string {
	switch in.Action {
	case exercise.Move:
		return []string{"move", in.Move.String()}
	case exercise.Pick:
		return []string{"pick", in.Square.String()}
	case exercise.Choose:
		return []string{"choose", strconv.Itoa(in.Option)}
	}
	return []string{"text", in.Text}
}

func TestSetPuzzlesEndAtTheirCount(t *testing.T) {
	s := newSchool(t)
	pupil := s.newPupil("Aoife")
	if err := s.store.Assign(pupil.Class, assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 2, Set: s.now()}); err != nil {
		t.Fatal(err)
	}
	d := s.deviceOf(pupil)
	page := d.get("/work/1")
	for _, words := range [][]string{{"(1/2)", "Fadhb eile"}, {"(2/2)", "Críochnaigh"}} {
		address, _ := url.Parse(page.path)
		in, err := exercise.ForPuzzle(s.library.Puzzle(address.Query().Get("at")), rules.Notation{}).Answer(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		page = d.answer(d.answer(page, fieldsOf(in)...).wants(t, http.StatusOK, words...), "go", "next")
	}
	page.wants(t, http.StatusOK, `class="tile done" href="/work"`)
	d.get("/work").wants(t, http.StatusOK, `class="tile done" href="/work/1"`)
	if page.path != "/" {
		t.Errorf("the work ends at %s", page.path)
	}
}

func TestThingsThatAreNotThere(t *testing.T) {
	s := newSchool(t)
	d, teacher := s.deviceOf(s.newPupil("Aoife")), s.teacherDevice()
	for _, path := range []string{"/lesson/none", "/lesson/none/end", "/daily/4", "/daily/x", "/practice/9", "/practice/x", "/work/1", "/static/none.js"} {
		d.get(path).wants(t, http.StatusNotFound)
	}
	d.get("/lesson/caiseal?at=999").wants(t, http.StatusOK, `data-step="1"`)
	for _, query := range []string{"pieces=K", "pieces=" + strings.Repeat("z", 64), "moves=e2"} {
		teacher.get("/whiteboard/free?"+query).wants(t, http.StatusBadRequest)
	}
}

func TestTheFreeBoardKnowsWhatWasPlayed(t *testing.T) {
	teacher := newSchool(t).teacherDevice()
	teacher.post("/language", "language", "en", "back", "/whiteboard")
	for query, want := range map[string]string{
		"moves=e2e4+a7a6+e4e5+d7d5&move=e5d6":                               "en passant",
		"moves=e2e4+a7a6+f1e2+a6a5+g1f3+a5a4+e1f1+b7b6+f1e1+b6b5&move=e1g1": "has already moved",
		"moves=f2f3+e7e5+g2g4&move=d8h4":                                    "Checkmate",
		"moves=e2e4+e4e5&move=e7e5":                                         "That move is legal",
	} {
		teacher.get("/whiteboard/free?"+query).wants(t, http.StatusOK, want)
	}
}
