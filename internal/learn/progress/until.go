package progress

import "slices"

// Until returns the record as it stood at the end of a day, so far as that can be told.
// A place that has moved since is left out, so it may show less than was done, but never more.
func (r *Record) Until(day Day) Record {
	attempts := slices.DeleteFunc(slices.Clone(r.Attempts), func(a Attempt) bool { return a.Day > day })
	places := slices.DeleteFunc(slices.Clone(r.Places), func(p Place) bool { return DayOf(p.Updated) > day })
	return RecordOf(attempts, places)
}
