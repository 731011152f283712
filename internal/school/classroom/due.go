package classroom

import (
	"strings"
	"time"

	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// ReadDue reads a due date as YYYY-MM-DD, and "" as none. It takes no other order, since
// 01/02/2027 is two different days. Its error is a [*WorkError].
func (s *School) ReadDue(typed string) (progress.Day, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return 0, nil
	}
	date, err := time.Parse("2006-1-2", typed)
	if err != nil {
		example := progress.DayOf(s.now()) + progress.Week
		return 0, &WorkError{"work.due.bad", locales.Args{Value: textfile.Excerpt(typed), Want: example.String()}}
	}
	due := progress.DayOf(date)
	return due, s.checkDay(due)
}

func (s *School) checkDue(due progress.Day) error {
	if due == 0 {
		return nil
	}
	return s.checkDay(due)
}

func (s *School) checkDay(due progress.Day) error {
	switch today := progress.DayOf(s.now()); {
	case due < today:
		return &WorkError{"work.due.gone", locales.Args{Date: due.Time()}}
	case due > today+MostDays:
		return &WorkError{"work.due.far", locales.Args{Date: due.Time()}}
	}
	return nil
}
