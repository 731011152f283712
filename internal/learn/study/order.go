package study

import (
	"ficheall/internal/learn/progress"
)

// nextOrder comes after all that the learner has done and all that their teacher has set.
func (l *Learner) nextOrder() progress.Order {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	stored, _ := l.store.LatestOrder() // the save that follows tells of any trouble
	l.order = max(l.order, stored).Next()
	return l.order
}

// opened shows the teacher that a pupil is here before they have answered anything.
func (l *Learner) opened(at *progress.Attempt) {
	if l.Who().ID == 0 {
		return
	}
	where := progress.Whereabouts{Occasion: at.Occasion, Item: at.Item, Step: at.Step, At: l.now(), Order: l.nextOrder()}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.followReplacement() == nil && l.who.ID != 0 {
		_ = l.store.SaveOpened(l.who.ID, where) // it is not work, so nothing is lost
	}
}
