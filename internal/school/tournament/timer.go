package tournament

import (
	"time"

	"ficheall/internal/school/scorebook"
	"ficheall/locales"
)

// The length of a round at a féile, and the longest that the timer takes.
const (
	UsualTime   = 20 * time.Minute
	MostMinutes = 180
)

// SetTimer stops the room's timer and sets it to so many minutes, for this round and those after it.
func (d Director) SetTimer(id scorebook.ID, minutes int) (Change, error) {
	return d.Set(id, Settings{Minutes: &minutes})
}

func setTimer(book *scorebook.Book, minutes int) error {
	if minutes < 1 || minutes > MostMinutes {
		return refusal("tournament.error.minutes", locales.Args{Total: MostMinutes})
	}
	book.Timer = scorebook.Timer{Length: time.Duration(minutes) * time.Minute}
	return nil
}

// StartTimer does nothing if it is running.
func (d Director) StartTimer(id scorebook.ID) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		if !book.Timer.IsRunning() {
			book.Timer.Started = d.now()
		}
		return nil
	})
}

// PauseTimer does nothing if it is not running.
func (d Director) PauseTimer(id scorebook.ID) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		timer := book.Timer
		book.Timer = scorebook.Timer{Length: timer.Length, Used: timer.Length - timer.Left(d.now())}
		return nil
	})
}

func resetTimer(book *scorebook.Book) { book.Timer = scorebook.Timer{Length: book.Timer.Length} }
