package library

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/BurntSushi/toml"

	"ficheall/content"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/tomlfile"
	"ficheall/puzzles"
)

// The levels of the daily puzzle. [CaptureLevel] is for beginners, and each level above it is a mate in so many moves.
const (
	CaptureLevel = 0
	DailyLevels  = 3
)

// KindOfLevel returns what the daily puzzles of a level ask for.
func KindOfLevel(level int) puzzlekind.Kind {
	if level == CaptureLevel {
		return puzzlekind.Capture
	}
	return puzzlekind.MateIn(level)
}

type schedule struct {
	Start time.Time
	Days  []string
}

var schedules = [DailyLevels + 1]func() (schedule, error){scheduleOf(0), scheduleOf(1), scheduleOf(2), scheduleOf(3)}

func scheduleOf(level int) func() (schedule, error) {
	return sync.OnceValues(func() (s schedule, err error) {
		_, err = toml.DecodeFS(content.FS, strings.Replace(tomlfile.SchedulePattern, "*", strconv.Itoa(level), 1), &s)
		return s, err
	})
}

// Daily returns everyone's puzzle for the calendar date that a time has in its
// own zone. The calendar wraps round at both ends, and packs never alter it.
func Daily(level int, date time.Time) (*puzzles.Puzzle, error) {
	if level < CaptureLevel || level > DailyLevels {
		return nil, fmt.Errorf("no daily level %d", level)
	}
	s, err := schedules[level]()
	if err != nil {
		return nil, err
	}
	days := int64(len(s.Days))
	id := s.Days[((dayNumber(date)-dayNumber(s.Start))%days+days)%days]
	if puzzle := bankPuzzle(id); puzzle != nil {
		return puzzle, nil
	}
	return nil, fmt.Errorf("the calendar names %s, which is not in the bank", id)
}

func dayNumber(t time.Time) int64 {
	const secondsInDay = 24 * 60 * 60
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC).Unix() / secondsInDay
}
