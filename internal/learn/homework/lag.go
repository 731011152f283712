package homework

import (
	"slices"
	"time"

	"ficheall/internal/learn/progress"
)

// lag is a device's clock found to be slow: it opened a link before the link's work was set.
// Work that it dated years ago would be in no report, so a hand-in puts those dates forward.
type lag struct {
	// From is the order of the last work that was done before it was found.
	From progress.Order `json:"from"`
	// Set is the time that the clock had not reached, in seconds since 1970, and Days how far short it was.
	Set  int64        `json:"set"`
	Days progress.Day `json:"days"`
}

// lags are only added to, so that an attempt has the same times in every hand-in.
type lags []lag

const oneDay = 24 * time.Hour

// after adds what opening a sheet shows. Less than a day may be only another time zone.
func (l lags) after(sheet *Sheet, now time.Time, latest progress.Order) lags {
	var set int64
	for _, piece := range sheet.Work {
		set = max(set, piece.Set)
	}
	behind := progress.Day(time.Unix(set, 0).Sub(now) / oneDay)
	if behind <= l.of(now, latest+1) {
		return l
	}
	return append(l, lag{From: latest, Set: set, Days: behind})
}

// of returns how many days slow the clock was when it dated something.
func (l lags) of(at time.Time, order progress.Order) progress.Day {
	for _, known := range slices.Backward(l) {
		if order > known.From && at.Unix() < known.Set {
			return known.Days
		}
	}
	return 0
}

// forward is a time as a hand-in holds it.
func forward(at time.Time, days progress.Day) int64 {
	return max(at.Add(time.Duration(days)*oneDay).UnixMilli(), 1)
}
