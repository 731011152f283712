package homework

import (
	"encoding/hex"
	"slices"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// Store is what a bag needs of the place where a device keeps its learners.
type Store interface {
	Record(id profile.ID) (progress.Record, error)
	Inputs(attempt int64) ([]progress.Input, error)
	LatestOrder() (progress.Order, error)
	AssignedTo(id profile.ID) ([]assignment.Assignment, error)
	// Assign fills in the work's ID and After.
	Assign(id profile.ID, work assignment.Assignment) (assignment.Assignment, error)
	Unassign(id profile.ID, work int64) error
	// Homework and ChangeHomework keep bytes that mean nothing to the store. A change may be tried more than once.
	Homework(id profile.ID) ([]byte, error)
	ChangeHomework(id profile.ID, change func(old []byte) ([]byte, error)) error
}

// Bag is one learner's homework on a device. It holds nothing itself, so two tabs may each have one.
type Bag struct {
	store   Store
	who     profile.Profile
	library *library.Library
	now     func() time.Time
}

// NewBag does no I/O. The learner must be in the store.
func NewBag(s Store, who profile.Profile, lib *library.Library, now func() time.Time) *Bag {
	return &Bag{store: s, who: who, library: lib, now: now}
}

// TeacherID tells apart the teachers whose links a child has opened. It is fit for an address.
type TeacherID string

// ID is short, and says nothing of who the teacher is.
func (p PublicKey) ID() TeacherID { return TeacherID(hex.EncodeToString(p[:8])) }

// Folder is the homework from one teacher. Nearly every child has just one.
type Folder struct {
	Teacher TeacherID
	// Tasks are as home has them, oldest first, with those that are done or past.
	Tasks []assignment.Task
	// Lacking is the work that this edition cannot give. [Folder.LackingWords] tells the child.
	Lacking []Piece
	// HasCode is set once the card's code has been typed.
	HasCode bool
	// HandedOn is the day of the latest hand-in. It is 0 if there was none, or if there is work that it lacks.
	HandedOn progress.Day
	// Latest is the order of the learner's latest work.
	Latest progress.Order
}

// Folders has one for each teacher, the one whose link was opened last first.
func (b *Bag) Folders() (folders []Folder, err error) {
	m, err := b.mark()
	if err != nil {
		return nil, err
	}
	for _, t := range slices.Backward(m.Teachers) {
		if len(t.Entries) == 0 {
			continue
		}
		folder := Folder{Teacher: t.Key.ID(), Tasks: m.shownFor(t), HasCode: t.Card != nil, Latest: m.record.Whereabouts().Order}
		if !b.hasNews(&m, t) {
			folder.HandedOn = t.HandedOn
		}
		for _, e := range t.Entries {
			if !slices.ContainsFunc(m.tasks, func(task assignment.Task) bool { return task.ID == e.Assigned }) {
				folder.Lacking = append(folder.Lacking, e.Piece)
			}
		}
		folders = append(folders, folder)
	}
	return folders, nil
}

// marked is a bag's contents, with how its work stands in the learner's record.
type marked struct {
	contents
	record *progress.Record
	// tasks leaves out what the edition lacks.
	tasks []assignment.Task
}

func (b *Bag) mark() (m marked, err error) {
	if m.contents, err = b.settle(); err != nil {
		return m, err
	}
	assigned, err := b.store.AssignedTo(b.who.ID)
	if err != nil {
		return m, err
	}
	record, err := b.store.Record(b.who.ID)
	m.record = &record
	m.tasks = assignment.Tasks(assignment.LookUp(b.library, b.now(), assigned...), b.who.ID, m.record, b.library)
	m.tasks = slices.DeleteFunc(m.tasks, func(task assignment.Task) bool { return !task.Available() })
	return m, err
}

func (m *marked) tasksFrom(t *teacher) []assignment.Task {
	return slices.DeleteFunc(slices.Clone(m.tasks), func(task assignment.Task) bool { return t.entryFor(task.ID) == nil })
}

// shownFor has a lesson that two teachers set as the one task that home has for it, since no other can be started.
func (m *marked) shownFor(t *teacher) []assignment.Task {
	own := m.tasksFrom(t)
	return slices.DeleteFunc(assignment.Distinct(m.tasks), func(shown assignment.Task) bool {
		return !slices.ContainsFunc(own, func(task assignment.Task) bool { return task.IsShownAs(&shown) })
	})
}

// Code is what a child has typed from their card, as roster.ReadCode gives it.
type Code interface {
	IsWellFormed() bool
	String() string
}

// UseCode keeps a card's code in place of any other, or fails with [ErrBadCode]. It is sealed
// at once, so nothing on the device can read it again.
func (b *Bag) UseCode(to TeacherID, code Code) error {
	if !code.IsWellFormed() {
		return ErrBadCode
	}
	return b.change(func(c *contents) (err error) {
		t := c.teacher(to)
		if t == nil {
			return ErrNoHomework
		}
		t.Card, err = t.Key.seal(asCard, []byte(code.String()))
		return err
	})
}
