package homework

import (
	"context"
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
)

// HandIn returns the text that the child gives to a teacher, which is also the file. It fails
// with [ErrNoCode] until [Bag.UseCode] has been called. Each has all that the last one had.
// [Bag.NoteHandedIn] records that it has left the page.
func (b *Bag) HandIn(to TeacherID) (string, error) {
	m, err := b.mark()
	if err != nil {
		return "", err
	}
	t := m.teacher(to)
	switch {
	case t == nil:
		return "", ErrNoHomework
	case t.Card == nil:
		return "", ErrNoCode
	}
	h, err := b.gather(&m, t)
	if err != nil {
		return "", err
	}
	sealed, err := h.SealFor(t.Key)
	return sealed.Text(), err
}

func (b *Bag) gather(m *marked, t *teacher) (*HandIn, error) {
	h := &HandIn{Name: b.who.Name, Card: t.Card, Made: forward(b.now(), 0)}
	tasks := m.tasksFrom(t)
	for _, task := range tasks {
		h.Work = append(h.Work, t.entryFor(task.ID).Origin)
	}
	for i := range m.record.Attempts {
		a := &m.record.Attempts[i]
		work := indexesOf(tasks, func(task *assignment.Task) bool { return bearsOn(a, task, b.library) })
		if len(work) == 0 {
			continue
		}
		handed, err := b.attempt(m, a, work)
		if err != nil {
			return nil, err
		}
		if len(handed.Inputs) > 0 {
			h.Attempts = append(h.Attempts, handed)
		}
	}
	for _, place := range m.record.Places {
		if handed := m.place(place, tasks); len(handed.For) > 0 {
			h.Places = append(h.Places, handed)
		}
	}
	return h, nil
}

func indexesOf(tasks []assignment.Task, isWanted func(*assignment.Task) bool) (indexes []int) {
	for i := range tasks {
		if isWanted(&tasks[i]) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// bearsOn reports whether an attempt was made at some work, or is what makes it done.
func bearsOn(a *progress.Attempt, task *assignment.Task, lib *library.Library) bool {
	isSince := a.Order > task.After
	switch task.Kind {
	case assignment.Lesson:
		return a.Occasion == progress.InLesson && textfile.SameID(a.Item, task.Item) && a.Order > task.CountsFrom
	case assignment.Puzzle:
		return a.IsPuzzle() && textfile.SameID(a.Item, task.Item) && (isSince || !task.Again)
	case assignment.Pack:
		isInPack := slices.ContainsFunc(task.PackPuzzles, func(id string) bool { return textfile.SameID(a.Item, id) })
		return a.IsPuzzle() && isInPack && (isSince || !task.Again)
	case assignment.Daily:
		return bearsOnDaily(a, task)
	}
	if a.Solved() {
		return slices.Contains(task.Took, a)
	}
	// What was tried and left on the way has its slips too.
	isOnTheWay := isSince && (!task.Done || slices.ContainsFunc(task.Took, func(took *progress.Attempt) bool { return a.Order < took.Order }))
	return isOnTheWay && isOfKind(a, task, lib)
}

func isOfKind(a *progress.Attempt, task *assignment.Task, lib *library.Library) bool {
	if task.Kind == assignment.Drill {
		return a.Occasion == progress.InDrill && textfile.SameID(a.Item, task.Item)
	}
	if a.Occasion != progress.InPractice {
		return false
	}
	puzzle := lib.Puzzle(a.Item)
	return puzzle != nil && task.Filter().Takes(puzzle)
}

// bearsOnDaily keeps to the last few weeks, since the daily puzzle may be set for good.
func bearsOnDaily(a *progress.Attempt, task *assignment.Task) bool {
	if a.IsPuzzle() && !task.IsPast() && textfile.SameID(a.Item, task.Puzzle.ID) {
		return true
	}
	if a.Occasion != progress.InDaily {
		return false
	}
	if task.IsPast() && task.Spans(a.Day) {
		return true
	}
	daily, err := library.Daily(task.Level, a.Day.Time())
	return err == nil && daily.ID == a.Item && a.Order > task.After && !task.IsPast() && task.Today-a.Day <= keptFor
}

// attempt has every input, so that it is known again when the same work comes in a learner's file.
func (b *Bag) attempt(m *marked, a *progress.Attempt, work []int) (Attempt, error) {
	inputs, err := b.store.Inputs(a.ID)
	if err != nil || len(inputs) == 0 {
		return Attempt{}, err
	}
	slow := m.Lags.of(inputs[0].At, inputs[0].Order)
	handed := Attempt{Occasion: a.Occasion, Item: a.Item, Key: a.Step.Key, For: work, Day: max(a.Day+slow, 0), Began: forward(inputs[0].At, slow)}
	for _, in := range inputs {
		words := in.Words()
		handed.Inputs = append(handed.Inputs, Input{
			Action: words.Action, Value: words.Value, Letters: words.Letters,
			After: forward(in.At, slow) - handed.Began, IsUndecided: in.Code == exercise.Undecided,
		})
	}
	if a.Occasion == progress.InDrill {
		handed.Seed, handed.Index = m.record.DrillPosition(b.library, a)
		handed.Key = b.positionKey(a, &handed, inputs)
	}
	return handed, nil
}

// positionKey is "" for a position that cannot be made again, so that the teacher does not judge
// its inputs on another board. That befalls five minutes that were done elsewhere and brought here in a file.
func (b *Bag) positionKey(a *progress.Attempt, handed *Attempt, inputs []progress.Input) string {
	s, hasDrill := skill.DrilledIn(b.library.Lesson(a.Item))
	if !hasDrill {
		return ""
	}
	step := s.Drill.Step(handed.Seed, handed.Index, b.library)
	if a.Step == progress.DrillStep(a.Item, handed.Seed, handed.Index) {
		return PositionKey(step)
	}
	notation := rules.Notation{Letters: inputs[len(inputs)-1].Letters, Words: b.library.Catalogue(locales.Irish).Vocabulary()}
	if !progress.Replay(context.Background(), exercise.New(step, notation), inputs) {
		return ""
	}
	return PositionKey(step)
}

func isPlaceIn(p *progress.Place, task *assignment.Task) bool {
	return task.Kind == assignment.Lesson && textfile.SameID(task.Item, p.Lesson) && p.Order > task.CountsFrom
}

func (m *marked) place(p progress.Place, tasks []assignment.Task) Place {
	handed := Place{Lesson: p.Lesson, Step: p.Step.Key, At: forward(p.Updated, m.Lags.of(p.Updated, p.Order))}
	handed.For = indexesOf(tasks, func(task *assignment.Task) bool { return isPlaceIn(&p, task) })
	isEndTooOld := func(index int) bool { return p.EndOrder <= tasks[index].CountsFrom }
	if !slices.ContainsFunc(handed.For, isEndTooOld) {
		handed.Ended = forward(p.Ended, m.Lags.of(p.Ended, p.EndOrder))
	}
	return handed
}
