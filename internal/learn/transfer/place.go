package transfer

import (
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
)

func placeStamps(brought, kept *progress.Place) []stamp {
	moved := stamp{at: brought.Updated.UnixMilli(), order: brought.Order}
	if kept.Updated.UnixMilli() == moved.at && isSameStep(brought.Step, kept.Step) {
		moved.here = kept.Order
	}
	if brought.EndOrder == 0 {
		return []stamp{moved}
	}
	ended := stamp{at: brought.Ended.UnixMilli(), order: brought.EndOrder}
	if kept.Ended.UnixMilli() == ended.at {
		ended.here = kept.EndOrder
	}
	return []stamp{moved, ended}
}

// isSameStep allows for an early export, which tells only the step's number.
func isSameStep(a, b progress.Step) bool {
	return a.Key == b.Key || a.Key != "" && b.Key != "" && a.Index == b.Index
}

// isFurther counts the end, which is the zero Step, as the furthest.
func isFurther(a, b progress.Step) bool { return b.Key != "" && (a.Key == "" || a.Index > b.Index) }

// placeAfter returns where a lesson is to be taken up after the merge. That is the later of the two places,
// unless the earlier is further on in the same go, by work that was not known where the later one was reached.
func (m *merger) placeAfter(brought progress.Place) (place progress.Place, hasMoved bool) {
	kept, work := m.record.Place(brought.Lesson), m.workIn(brought.Lesson)
	brought.Began = m.beginningOf(&brought, work)
	brought.Lesson, brought.Order, brought.EndOrder = kept.Lesson, m.orders[brought.Order], m.orders[brought.EndOrder]
	brought.Asked = brought.Asked && brought.Began != 0

	place = kept
	if brought.Order > kept.Order {
		isAheadHere := isFurther(kept.Step, brought.Step) && brought.Began < kept.Order && m.hasMoreIn(kept.Lesson, work)
		if !isAheadHere {
			place.Step, place.Updated, place.Order = brought.Step, brought.Updated, brought.Order
		}
		if !isAheadHere && brought.Began > kept.Began {
			place.Began, place.Asked = brought.Began, brought.Asked
		}
	} else if isFurther(brought.Step, kept.Step) && kept.Began < brought.Order && slices.ContainsFunc(work, (*match).isNews) {
		place.Step = brought.Step
	}
	if brought.EndOrder > kept.EndOrder {
		place.Ended, place.EndOrder = brought.Ended, brought.EndOrder
	}
	place.Done = kept.Done || brought.Done
	return place, place != kept
}

func (m *merger) workIn(lesson string) []*match { return m.inLesson[textfile.IDKey(lesson)] }

// hasMoreIn reports whether the store has work in a lesson that was not brought.
func (m *merger) hasMoreIn(lesson string, work []*match) bool {
	isBrought := map[int64]bool{}
	for _, found := range work {
		if found.kept != nil && len(found.Given) >= len(found.kept.Given) {
			isBrought[found.kept.ID] = true
		}
	}
	return slices.ContainsFunc(m.record.Attempts, func(a progress.Attempt) bool {
		return a.Occasion == progress.InLesson && !isBrought[a.ID] && textfile.SameID(a.Item, lesson)
	})
}

// beginningOf finds the order here that parts the same work as the beginning of a place's latest go does.
func (m *merger) beginningOf(brought *progress.Place, work []*match) (began progress.Order) {
	first := m.orders[brought.Order]
	part := func(order progress.Order) {
		if order <= brought.Began {
			began = max(began, m.orders[order])
		} else {
			first = min(first, m.orders[order])
		}
	}
	part(brought.EndOrder)
	for _, found := range work {
		part(found.Order)
	}
	// A go that was asked for begins where the lesson was set again.
	for _, set := range m.own.set {
		isAskedFor := brought.Asked && set.Again && set.Kind == assignment.Lesson && textfile.SameID(set.Item, brought.Lesson)
		if isAskedFor && set.After < first {
			began = max(began, set.After)
		}
	}
	return min(began, first-1)
}
