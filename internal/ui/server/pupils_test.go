package server

import (
	"html"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/school/roster"
)

// kinds is the test pack's lesson, with a step of each kind.
const kinds = "/lesson/gach-cine%C3%A1l"

// Steps of that lesson.
const (
	starsStep     = kinds + "?at=2"
	reachStep     = kinds + "?at=4"
	nameStep      = kinds + "?at=6"
	setUpStep     = kinds + "?at=7"
	promotionStep = kinds + "?at=8"
	mateStep      = kinds + "?at=9"
	gameStep      = kinds + "?at=10"
	legalStep     = kinds + "?at=12"
)

func testPack(t *testing.T) *library.Pack {
	pack := library.ReadPack(os.DirFS("testdata/pack"))
	if len(pack.Faults) > 0 {
		t.Fatalf("%+v", pack.Faults)
	}
	return pack
}

func withPack(pack *library.Pack) func(*Options) {
	return func(o *Options) { o.Library = library.New(pack) }
}

func withTestPack(t *testing.T) func(*Options) { return withPack(testPack(t)) }

// schoolMorning is when a test's clock starts.
var schoolMorning = time.Date(2027, time.March, 2, 9, 0, 0, 0, time.Local)

// testClock stands still until it is moved.
type testClock struct{ elapsed atomic.Int64 }

func (c *testClock) pass(d time.Duration) { c.elapsed.Add(int64(d)) }

func (c *testClock) set(o *Options) {
	o.now = func() time.Time {
		return schoolMorning.Add(time.Duration(c.elapsed.Load()))
	}
}

// newPupil adds a pupil to the one class.
func (s *school) newPupil(name string) roster.Pupil {
	s.t.Helper()
	if _, err := s.store.Enrol("Rang 4", []string{name}); err != nil {
		s.t.Fatal(err)
	}
	learner, err := s.database().Find(name)
	if err != nil {
		s.t.Fatal(err)
	}
	pupil, err := s.store.Pupil(learner.ID)
	if err != nil {
		s.t.Fatal(err)
	}
	return pupil
}

func (s *school) deviceOf(pupil roster.Pupil) *device {
	s.t.Helper()
	d := s.device()
	d.get("/")
	d.post("/join", "code", pupil.Code.String()).wants(s.t, http.StatusOK, html.EscapeString(pupil.Name))
	return d
}

// inputsOf counts what has been saved of a pupil's.
func (s *school) inputsOf(pupil roster.Pupil) (inputs, stars int) {
	s.t.Helper()
	record, err := s.store.Record(pupil.ID)
	if err != nil {
		s.t.Fatal(err)
	}
	for _, attempt := range record.Attempts {
		inputs, stars = inputs+attempt.Inputs, stars+attempt.Stars
	}
	return inputs, stars
}

func (r reply) wants(t *testing.T, status int, parts ...string) reply {
	t.Helper()
	if r.status != status {
		t.Fatalf("%s: status %d, want %d\n%s", r.path, r.status, status, r.main())
	}
	for _, part := range parts {
		if !strings.Contains(r.body, part) {
			t.Fatalf("%s lacks %q:\n%s", r.path, part, r.main())
		}
	}
	return r
}

func (r reply) lacks(t *testing.T, parts ...string) reply {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(r.body, part) {
			t.Errorf("%s has %q", r.path, part)
		}
	}
	return r
}

// main is the words of a page.
func (r reply) main() string {
	return strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(r.body, " ")), " ")
}

func (r reply) turn() string { return r.attribute(`name="turn" value`) }

// attribute is the value of the first attribute with a name.
func (r reply) attribute(name string) string {
	_, rest, _ := strings.Cut(r.body, name+`="`)
	value, _, _ := strings.Cut(rest, `"`)
	return html.UnescapeString(value)
}

// answer posts fields to the step that a reply shows.
func (d *device) answer(to reply, fields ...string) reply {
	d.t.Helper()
	return d.post(to.path, append(fields, "turn", to.turn())...)
}
