package study

import (
	"cmp"
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
)

// doneTasksShown is how much of the set work that is done is still offered.
const doneTasksShown = 3

// Home is what a home screen shows.
type Home struct {
	progress.Overview
	// Offers are all that there are, in the order that scripts rely on. A person is shown [Home.Menus].
	// A front end leaves out what it does in another way, or cannot do.
	Offers []Offer
	// Trouble is why work is not being saved, or nil.
	Trouble error

	learner *Learner
	record  *progress.Record
	tasks   []assignment.Task
}

// Home returns home as it stands now. Set work comes first. What comes and goes by
// itself is last, so that a learner's other numbers stay put.
func (l *Learner) Home() Home {
	record := l.Record()
	h := Home{Overview: record.Overview(l.library, l.now()), learner: l, record: record}
	h.tasks = l.tasks(record)
	var offered []*lessons.Lesson
	for _, task := range assignment.ToDo(h.tasks) {
		h.Offers = append(h.Offers, taskOffer(task))
		offered = append(offered, task.Lesson)
	}
	if next := h.NextLesson(); !slices.Contains(offered, next.Lesson) {
		h.Offers = append(h.Offers, Offer{To: ToLesson, Lesson: next.Lesson, Standing: next})
		offered = append(offered, next.Lesson)
	}
	h.Offers = append(h.Offers, l.dailyOffer(record, record.DailyKind(l.library).Number()), l.fiveMinutesOffer(record))
	for _, to := range []Destination{ToCourse, ToPracticeMenu, ToGame, ToGlossary, ToLanguage, ToProgress, ToSettings, ToSomeoneElse, ToClassroom} {
		h.Offers = append(h.Offers, Offer{To: to})
	}
	if advice := firstOtherThan(h.Advice, offered); advice != nil {
		h.Offers = append(h.Offers, Offer{To: ToAdvice, Lesson: advice})
	}
	h.Offers = append(h.Offers, latestDone(h.tasks)...)
	h.Trouble = l.Trouble()
	return h
}

// NextLesson is the lesson to carry on with or, when all are done, the first.
func (h *Home) NextLesson() *progress.Standing { return cmp.Or(h.CarryOn, &h.Course[0]) }

// Collection is what the learner has earned. It may read their games and the bank, so it waits to be asked.
func (h *Home) Collection() Collection { return h.learner.collection(h.record) }

func latestDone(tasks []assignment.Task) (offers []Offer) {
	for _, task := range slices.Backward(tasks) {
		if task.Done && !task.IsPast() && task.Available() && len(offers) < doneTasksShown {
			offers = append(offers, taskOffer(task))
		}
	}
	return offers
}
