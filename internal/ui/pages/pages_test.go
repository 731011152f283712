package pages

import (
	"errors"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/locales"
)

var site = &Site{Library: library.New(), Renderer: NewRenderer(nil, nil), SearchTime: time.Minute}

func newLearner() *study.Learner {
	return study.NewLearner(&memory.Store{}, profile.Profile{Name: "Aoife"}, site.Library, time.Now)
}

func speaking(language locales.Language) present.Presenter {
	return present.Presenter{Catalogue: locales.For(language), Letters: language.Letters()}
}

// open follows redirects, as a browser would.
func open(t *testing.T, seat *Seat, language locales.Language, address string) (string, error) {
	t.Helper()
	u, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	page, err := seat.Open(t.Context(), Request{URL: u, Presenter: speaking(language)})
	if page.Redirect != "" {
		return open(t, seat, language, page.Redirect)
	}
	return string(page.HTML), err
}

func TestEachSeatHasItsOwnPagesAndNeedsNoServer(t *testing.T) {
	pupil, whiteboard := site.PupilSeat(newLearner()), site.WhiteboardSeat(func() study.Store { return &memory.Store{} }, time.Now)
	for address, owner := range map[string]*Seat{
		"/": pupil, "/course": pupil, "/more": pupil, "/work": pupil, "/glossary?word=rook": pupil, "/practice": pupil, "/practice/any": pupil, "/practice/2": pupil,
		"/lesson/R%C3%AD": pupil, "/lesson/ri/end": pupil, "/daily/3": pupil, "/daily/0": pupil, "/daily": pupil, "/progress": pupil, "/daily/x": nil,
		"/whiteboard": whiteboard, "/whiteboard/free": whiteboard, "/whiteboard/lesson/ri?at=2": whiteboard, "/whiteboard/daily/1": whiteboard,
		"/skills": pupil, "/drill/ridire": pupil, "/drill/sl%C3%A1n?at=7-3": pupil, "/five-minutes": pupil, "/drill/stair": nil,
		"/whiteboard/skills": whiteboard, "/whiteboard/drill/gabhal": whiteboard, "/whiteboard/five-minutes": nil,
		"/lesson/": nil, "/lesson/ri/end/end": nil, "/work/1": nil, "/practice/-1": nil, "/teacher": nil,
	} {
		for _, seat := range []*Seat{pupil, whiteboard} {
			html, err := open(t, seat, locales.Irish, address)
			if seat == owner && (err != nil || !strings.Contains(html, "</html>") || strings.Contains(html, "!(")) {
				t.Errorf("%s: %v\n%s", address, err, html)
			}
			if seat != owner && !errors.Is(err, ErrNotFound) {
				t.Errorf("%s at the wrong seat: got %v", address, err)
			}
		}
	}
}

func TestMovesAreWrittenInTheLettersOfThePagesLanguage(t *testing.T) {
	seat := site.PupilSeat(newLearner())
	for _, c := range []struct {
		language locales.Language
		want     string
	}{{locales.Irish, "Df7#"}, {locales.English, "Nf7#"}, {locales.Irish, "Df7#"}} {
		if html, err := open(t, seat, c.language, "/lesson/pluchta?at=8"); err != nil || !strings.Contains(html, c.want) {
			t.Errorf("the page in %s lacks %s: %v", c.language, c.want, err)
		}
	}
}

// Each step must show a control for the answer that it wants.
func TestEveryStepOfTheCourseCanBeAnswered(t *testing.T) {
	seat := site.PupilSeat(newLearner())
	controls := map[exercise.Action]string{
		exercise.Move: `data-takes="move"`, exercise.Pick: `data-takes="square"`, exercise.Choose: `id="option-1"`, exercise.Type: `id="text"`,
	}
	for _, lesson := range site.Library.Lessons() {
		for i := range lesson.Steps {
			html, err := open(t, seat, locales.Irish, LessonPath("", lesson)+"?at="+strconv.Itoa(i+1))
			want := `id="next"`
			switch state := seat.run.State(); {
			case state.Expects == exercise.AMove:
				want = controls[exercise.Move]
			case state.Expects == exercise.AName:
				want = controls[exercise.Type]
			case !state.Solved:
				in, _ := seat.run.Exercise().Answer(t.Context())
				want = controls[in.Action]
			}
			if err != nil || !strings.Contains(html, want) || strings.Contains(html, "!(") || strings.Contains(html, "**") {
				t.Errorf("step %d of %s lacks %s, or shows raw text: %v", i+1, lesson.ID, want, err)
			}
		}
	}
}
