package homework

import (
	"slices"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
)

// Origin finds a piece of work again in the teacher's database.
type Origin struct {
	// Serial is the assignment's id there, and Set is when it was set, in seconds since 1970.
	Serial int64           `json:"serial"`
	Set    int64           `json:"set"`
	Kind   assignment.Kind `json:"kind"`
	Item   string          `json:"item,omitempty"`
}

// Among returns the assignment that the work came from, or nil. The serial alone will not do,
// since a restored backup gives it out again, and work that follows a pupil to another class has a new one.
func (o Origin) Among(assigned []assignment.Assignment) (found *assignment.Assignment) {
	for i := range assigned {
		a := &assigned[i]
		isAlike := a.Set.Unix() == o.Set && a.Kind == o.Kind && textfile.SameID(a.Item, o.Item)
		if isAlike && (found == nil || a.ID == o.Serial) {
			found = a
		}
	}
	return found
}

// Piece is set work as a link holds it. It says nothing of whom it is for.
type Piece struct {
	Origin
	// Number is the length of mates, or the level of the daily puzzle.
	Number int `json:"number,omitempty"`
	// Count is how many are to be solved, in a pack too.
	Count int          `json:"count,omitempty"`
	Again bool         `json:"again,omitempty"`
	Due   progress.Day `json:"due,omitempty"`
	Week  int          `json:"week,omitempty"`
	// IsForSome is set unless it is for the whole class.
	IsForSome bool `json:"some,omitempty"`
}

// PieceOf leaves out all that a link must not hold.
func PieceOf(w *assignment.Work) Piece {
	p := Piece{
		Origin: Origin{Serial: w.ID, Set: w.Set.Unix(), Kind: w.Kind, Item: w.Item},
		Count:  w.Count, Again: w.Again, Due: w.Due, Week: w.Week, IsForSome: len(w.Only) > 0,
	}
	switch w.Kind {
	case assignment.Daily:
		p.Number = w.Level
	case assignment.Mates:
		p.Number = w.Mates.Number()
	case assignment.Pack:
		p.Count = len(w.Puzzles)
	}
	return p
}

func (p *Piece) setAt() time.Time { return time.Unix(p.Set, 0) }

// asAssignment leaves out a pack's puzzles.
func (p *Piece) asAssignment() assignment.Assignment {
	a := assignment.Assignment{Kind: p.Kind, Item: p.Item, Count: p.Count, Again: p.Again, Set: p.setAt(), Due: p.Due, Week: p.Week}
	switch p.Kind {
	case assignment.Lesson:
		a.Afresh = p.Again
	case assignment.Daily:
		a.Level = p.Number
	case assignment.Mates:
		a.Mates = puzzlekind.MateIn(p.Number)
	}
	return a
}

// in returns the work as an edition sets it, and reports false if the edition lacks what it asks for.
func (p *Piece) in(lib *library.Library) (assignment.Assignment, bool) {
	a := p.asAssignment()
	if pack := lib.Pack(a.Item); a.Kind == assignment.Pack && pack != nil {
		for _, puzzle := range pack.PuzzlesThatPass(library.Filter{}) {
			a.PackPuzzles = append(a.PackPuzzles, puzzle.ID)
		}
	}
	work := assignment.LookUp(lib, a.Set, a)[0]
	switch {
	case a.Kind == assignment.Pack:
		return a, work.Available() && len(work.Puzzles) >= p.Count
	case a.Kind == assignment.Mates && !a.Mates.IsMate():
		return a, false
	case a.IsDrawn():
		return a, canDraw(lib, a.Filter(), p.Count)
	}
	return a, work.Available()
}

func canDraw(lib *library.Library, filter library.Filter, count int) bool {
	// Asking first spares the reading of the bank.
	isPlentiful := filter.Theme == "" && slices.Contains(puzzlekind.BuiltIn(), filter.Kind)
	return isPlentiful || len(lib.Puzzles(filter)) >= max(count, 1)
}

// replaces reports whether the teacher, by setting this piece, took an older one away.
func (p *Piece) replaces(old *Piece) bool {
	isLater := p.Set > old.Set || p.Set == old.Set && p.Serial > old.Serial
	return isLater && p.IsForSome == old.IsForSome && new(p.asAssignment()).Replaces(new(old.asAssignment()))
}

// keptFor is how long work stays on a device, and so in its hand-ins, after its last day.
const keptFor = 3 * progress.Week

// outlives goes by the teacher's dates, since the child's clock may be wrong.
func (p *Piece) outlives(old *Piece) bool {
	return progress.DayOf(p.setAt()) > max(old.Due, progress.DayOf(old.setAt()))+keptFor
}
