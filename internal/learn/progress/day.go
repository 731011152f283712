package progress

import "time"

// Day is a date on the learner's own calendar, counted from 1 January 1970. A
// count has no trouble with the hour that summer time adds or takes away.
type Day int

// Week is the days of a week.
const Week Day = 7

const secondsInDay = 24 * 60 * 60

// DayOf returns the date that a clock in t's zone shows.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// Time returns the start of the day in UTC.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// String returns the day as YYYY-MM-DD.
func (d Day) String() string { return d.Time().Format(time.DateOnly) }

func (d Day) isWeekend() bool {
	weekday := d.Time().Weekday()
	return weekday == time.Saturday || weekday == time.Sunday
}

// solvedByDay counts the exercises and puzzles solved on each day. A moment counts once a day.
func (r *Record) solvedByDay() map[Day]int {
	type question struct{}
	return remembered(r, question{}, func() map[Day]int {
		solved, momentSolvedOn := map[Day]int{}, map[string]Day{}
		for i := range r.Attempts {
			a := &r.Attempts[i]
			if !a.Solved() || a.Occasion == InGame || a.Occasion == InReview && momentSolvedOn[a.Item] == a.Day {
				continue
			}
			solved[a.Day]++
			if a.Occasion == InReview {
				momentSolvedOn[a.Item] = a.Day
			}
		}
		return solved
	})
}

// Streak counts the days in a row on which something was solved. Work at a
// weekend adds to it, but a rest does not break it, and today is not over yet.
func (r *Record) Streak(today Day) (days int) {
	solved := r.solvedByDay()
	for day := today; ; day-- {
		switch {
		case solved[day] > 0:
			days++
		case day != today && !day.isWeekend():
			return days
		}
	}
}

// Period is some whole days.
type Period struct {
	Start time.Time
	Days  int
}

// LastDays returns so many days, of which today is the last.
func LastDays(now time.Time, days int) Period {
	return Period{time.Date(now.Year(), now.Month(), now.Day()-days+1, 0, 0, 0, 0, now.Location()), days}
}
