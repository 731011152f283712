package hall

import (
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
)

const (
	// lingering is how long a pupil is still here without a watch, as between two pages.
	lingering = 15 * time.Second
	// visitorLife is how long a pupil who has gone is remembered.
	visitorLife = 10 * time.Minute
	noticeLife  = 3 * time.Minute
)

// visitor is a pupil who has lately been at a tablet.
type visitor struct {
	// attended is when they last looked at the hall, as each of a pupil's pages does.
	attended time.Duration
	// isHere is set while they would see an invitation or a move.
	isHere  bool
	notice  Notice
	noticed time.Duration
	// asked is when they made their latest invitations.
	asked []time.Duration
	// leftOut counts the pairings of the class that had no game for them.
	leftOut int
}

func (h *Hall) visit(pupil profile.ID) *visitor {
	if h.visitors[pupil] == nil {
		h.visitors[pupil] = &visitor{attended: h.awake()}
	}
	return h.visitors[pupil]
}

// attend notes that a pupil is looking at the lobby or their game.
func (h *Hall) attend(pupil profile.ID) *visitor {
	v := h.visit(pupil)
	v.attended = h.awake()
	if !v.isHere {
		v.isHere = true
		h.tellLobby(pupil)
	}
	if t := h.playing[pupil]; t != nil {
		h.welcome(t, pupil)
	}
	return v
}

// LogOut notes that a pupil has handed the tablet on. Their game waits for them.
func (h *Hall) LogOut(pupil profile.ID) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.forget(pupil)
}

func (h *Hall) forget(pupil profile.ID) {
	h.dismiss(subject{pupil: pupil})
	h.withdraw(pupil)
	delete(h.visitors, pupil)
	h.tellLobby(pupil)
}

func (h *Hall) isHere(pupil profile.ID) bool {
	return h.visitors[pupil] != nil && h.visitors[pupil].isHere
}

// sweepVisitors notices who has gone.
func (h *Hall) sweepVisitors(now time.Duration) {
	for id, v := range h.visitors {
		if v.notice != "" && now-v.noticed > noticeLife {
			h.notify(id, "")
		}
		switch {
		case len(h.watchers[subject{pupil: id}]) > 0:
			v.attended = now
		case now-v.attended > visitorLife:
			h.forget(id)
		case v.isHere && now-v.attended > lingering:
			v.isHere = false
			h.withdraw(id)
			h.tellLobby(id)
		}
	}
}

// Attendance is how one pupil of a class stands, for their teacher.
type Attendance struct {
	Person
	// Game is theirs that is under way, or 0.
	Game GameID
	// Free is set if they are here, and [Hall.PairClass] would take them in.
	Free bool
}

// Attendance lists a class in the order of their names.
func (h *Hall) Attendance(class roster.ClassID) ([]Attendance, error) {
	if err := h.enter(); err != nil {
		return nil, err
	}
	defer h.mutex.Unlock()
	var all []Attendance
	for _, person := range h.roll.classes[class] {
		one := Attendance{Person: person}
		t := h.playing[person.ID]
		if t != nil {
			one.Game = t.id
		}
		one.Free = h.isHere(person.ID) && (t == nil || !t.isTournament && h.isForsaken(t))
		all = append(all, one)
	}
	return all, nil
}
