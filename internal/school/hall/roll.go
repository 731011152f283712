package hall

import (
	"maps"
	"slices"
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
)

// rollLife is how long a change that another program makes may go unnoticed.
const rollLife = 2 * time.Second

// Settings are what a teacher allows a class.
type Settings = roster.GameSettings

// Person is a pupil as others see them. One who has been erased has no name, and the id 0.
type Person struct {
	ID    profile.ID
	Name  string
	Class roster.ClassID
}

// roll is everyone in the school, as the store had them at one time.
type roll struct {
	read     time.Duration
	people   map[profile.ID]Person
	classes  map[roster.ClassID][]Person
	settings map[roster.ClassID]Settings
}

func readRoll(store Store) (*roll, error) {
	pupils, err := store.EveryPupil()
	if err != nil {
		return nil, err
	}
	byClass := map[roster.ClassID][]roster.Pupil{}
	for _, pupil := range pupils {
		byClass[pupil.Class] = append(byClass[pupil.Class], pupil)
	}
	r := &roll{people: map[profile.ID]Person{}, classes: map[roster.ClassID][]Person{}}
	for class, members := range byClass {
		for i, label := range roster.Labels(members) {
			person := Person{ID: members[i].ID, Name: label, Class: class}
			r.people[person.ID] = person
			r.classes[class] = append(r.classes[class], person)
		}
	}
	r.settings, err = store.GameSettings()
	return r, err
}

func (r *roll) has(pupils ...profile.ID) bool {
	return !slices.ContainsFunc(pupils, func(id profile.ID) bool { return r.people[id].ID == 0 })
}

func (r *roll) settingsOf(pupil profile.ID) Settings { return r.settings[r.people[pupil].Class] }

func (r *roll) areClassmates(a, b profile.ID) bool {
	return a != b && r.has(a, b) && r.people[a].Class == r.people[b].Class
}

// Refresh takes up at once an erasure, a new name or a move of class. The hall finds
// those by itself within two seconds.
func (h *Hall) Refresh() error { return h.refresh(0) }

// refresh reads the roll again, unless another has done so while this waited.
func (h *Hall) refresh(life time.Duration) error {
	h.reading.Lock()
	defer h.reading.Unlock()
	h.mutex.Lock()
	isFresh := h.roll != nil && h.awake()-h.roll.read < life
	isLoaded := h.isLoaded
	h.mutex.Unlock()
	if isFresh {
		return nil
	}
	var tables []*table
	fresh, err := readRoll(h.store)
	if err == nil && !isLoaded {
		tables, err = h.readTables()
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if err != nil {
		if h.roll != nil {
			h.roll.read = h.awake() // or every request would try again
		}
		return err
	}
	for _, t := range tables {
		h.place(t)
	}
	h.isLoaded = true
	h.follow(fresh)
	return nil
}

// follow puts a new roll in place, and drops whatever it does not allow.
func (h *Hall) follow(fresh *roll) {
	old := h.roll
	fresh.read = h.awake()
	h.roll = fresh
	if old != nil && maps.Equal(old.people, fresh.people) && maps.Equal(old.settings, fresh.settings) {
		return
	}
	known := slices.Collect(maps.Keys(h.visitors))
	if old != nil {
		known = slices.AppendSeq(known, maps.Keys(old.people))
	}
	for _, id := range known {
		if !fresh.has(id) && !slices.Contains(h.erased, id) {
			h.forget(id)
			h.erased = append(h.erased, id)
		}
	}
	h.invitations = slices.DeleteFunc(h.invitations, func(i invitation) bool {
		return !fresh.areClassmates(i.from, i.to) || fresh.settingsOf(i.from).Off
	})
	h.queue = slices.DeleteFunc(h.queue, func(q queuer) bool { return fresh.settingsOf(q.id).Off })
	for _, t := range h.tables {
		h.followAt(t)
	}
	for about := range h.watchers {
		h.signal(about)
	}
}

// Erased returns the pupils whom the hall has found to be erased since it was last asked,
// so that the caller can forget them too.
func (h *Hall) Erased() (pupils []profile.ID) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	pupils, h.erased = h.erased, nil
	return pupils
}

// Settings returns what a class is allowed.
func (h *Hall) Settings(class roster.ClassID) (Settings, error) {
	if err := h.enter(); err != nil {
		return Settings{}, err
	}
	defer h.mutex.Unlock()
	return h.roll.settings[class], nil
}

// SettingsOf returns what a pupil's class is allowed.
func (h *Hall) SettingsOf(pupil profile.ID) (Settings, error) {
	if err := h.enterAs(pupil); err != nil {
		return Settings{}, err
	}
	defer h.mutex.Unlock()
	return h.roll.settingsOf(pupil), nil
}

// SetSettings stores what a class is allowed. Off and Coach reach the games under way,
// and Clock only those that begin afterwards.
func (h *Hall) SetSettings(class roster.ClassID, settings Settings) error {
	if err := h.store.SetGameSettings(class, settings); err != nil {
		return err
	}
	if settings.Off {
		h.mutex.Lock()
		h.interruptions++
		h.mutex.Unlock()
	}
	return h.Refresh()
}
