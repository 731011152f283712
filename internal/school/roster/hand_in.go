package roster

import "time"

// HandIn is what is noted of homework that a pupil has handed in, besides the work itself.
type HandIn struct {
	// Made is by the child's clock, and Collected by the teacher's.
	Made, Collected time.Time
	// HasNewWork is false of one whose work was all in the record already.
	HasNewWork bool
	// Work has the ids of the set work that it was for.
	Work     []int64
	Earmarks []Earmark
}

// Earmark says which piece of set work an attempt was made for. Both are ids.
type Earmark struct{ Assignment, Attempt int64 }
