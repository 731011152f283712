package server

import (
	"fmt"
	"testing"
	"time"

	"ficheall/internal/dev/browser"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
)

// scenario is what a pupil does, wherever the pages come from. It starts before anyone has joined.
type scenario func(*rig)

// pupilVenue is where a scenario is played: in the classroom, or in either form of the offline edition.
type pupilVenue interface {
	// address is that of a path, such as "/course".
	address(path string) string
	// entrance gives the field that asks who is there, and something that it refuses.
	entrance() (field, nonsense string)
	// admit brings a new pupil home.
	admit(b *browser.Tab, name string)
	admitTeacher()
	// setWork takes the fields of the teacher's form. It is for those who join afterwards.
	setWork(fields ...string)
	// addWork gives the pupil who is there some work that was done without a browser.
	addWork(name string, work func(study.Store, profile.Profile))
	// runFirst has a script run before the scripts of each page from now on.
	runFirst(script string)
	// slowly holds the program's answers back until a child has done something.
	slowly(child func())
	// loads counts the whole pages of a step that were asked for.
	loads() int
	// passTime moves the program's clock on.
	passTime(time.Duration)
	// store has what is saved at this moment.
	store() study.Store
	// school is nil where there is no server.
	school() *school
}

// rig is a tab at a venue.
type rig struct {
	*browser.Tab
	pupilVenue

	t *testing.T
	// name is that of the pupil who joined last.
	name string
}

func (r *rig) join(name string) {
	r.t.Helper()
	r.admit(r.Tab, name)
	r.Read(name)
	r.name = name
}

func (r *rig) visit(path string) { r.t.Helper(); r.Open(r.address(path)) }

func (r *rig) anotherTab() *rig {
	r.t.Helper()
	other := *r
	other.Tab = r.NewTab()
	return &other
}

// linkTo selects the links to a path. The offline edition points them at its fragment.
func linkTo(path string) string { return fmt.Sprintf(`a:is([href=%q], [href=%q])`, path, "#"+path) }

func profileOf(t *testing.T, store study.Store, name string) profile.Profile {
	t.Helper()
	everyone, err := store.Learners()
	noError(t, err)
	who, err := profile.Find(everyone, name)
	noError(t, err)
	return who
}

func (r *rig) recordOf(name string) *progress.Record {
	r.t.Helper()
	store := r.store()
	record, err := store.Record(profileOf(r.t, store, name).ID)
	noError(r.t, err)
	return &record
}

// tally is what has been saved of a pupil's work.
type tally struct{ inputs, mistakes, hints, solutions, slips int }

func tallyOf(record *progress.Record) (sum tally) {
	for _, attempt := range record.Attempts {
		sum.inputs += attempt.Inputs
		sum.mistakes += attempt.Mistakes
		sum.hints += attempt.Hints
		if attempt.Revealed {
			sum.solutions++
		}
		for _, stumble := range attempt.Stumbles {
			if stumble.Gap() != nil {
				sum.slips++
			}
		}
	}
	return sum
}

// saved waits for any answer that is on its way, and then checks all that the pupil has done.
func (r *rig) saved(want tally) {
	r.t.Helper()
	r.Settle()
	if got := tallyOf(r.recordOf(r.name)); got != want {
		r.t.Fatalf("saved %+v, want %+v, on a page that says:\n%s", got, want, r.Text("main"))
	}
}
