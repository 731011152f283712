package tournament

import (
	"maps"
	"slices"

	"ficheall/internal/school/scorebook"
	"ficheall/locales"
)

// Marks are the attendance of some players. The others stay as they are.
type Marks map[scorebook.EntrantID]scorebook.Attendance

// Mark says who is here, absent or withdrawn from now on. It also reaches into a round that is under way: see [reseat].
func (d Director) Mark(id scorebook.ID, marks Marks) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error { return mark(book, marks) })
}

// MarkForNextRound is Mark, but leaves a round that is under way as it is.
func (d Director) MarkForNextRound(id scorebook.ID, marks Marks) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		_, _, err := setAttendance(book, marks)
		return err
	})
}

func mark(book *scorebook.Book, marks Marks) error {
	leaving, arriving, err := setAttendance(book, marks)
	if err == nil {
		reseat(book, leaving, arriving)
	}
	return err
}

func setAttendance(book *scorebook.Book, marks Marks) (leaving, arriving []scorebook.EntrantID, err error) {
	for _, player := range slices.Sorted(maps.Keys(marks)) {
		entrant, err := entrantIn(book, player)
		if err != nil {
			return nil, nil, err
		}
		switch marks[player] {
		case entrant.Attendance:
		case scorebook.Here:
			arriving = append(arriving, player)
		case scorebook.Absent, scorebook.Withdrawn:
			leaving = append(leaving, player)
		default:
			return nil, nil, refusal("tournament.error.stale", locales.Args{})
		}
		entrant.Attendance = marks[player]
	}
	return leaving, arriving, nil
}
