package study

import (
	"errors"
	"strings"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
)

// Home returns what a home screen or a report shows, as it stands now.
func (l *Learner) Home() progress.Overview { return l.Record().Overview(l.library.Lessons(), l.now()) }

// Warning says that work is not being saved, and why. It is "" while all is well.
func (l *Learner) Warning(p present.Presenter) string {
	if err := l.Trouble(); err != nil {
		return p.Say("progress.not-saved", locales.Args{Cause: StoreError(p, err)})
	}
	return ""
}

// StoreError words any error of the store.
func StoreError(p present.Presenter, err error) string {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		args := locales.Args{File: e.Path}
		if e.Err != nil {
			args.Cause = e.Err.Error()
		}
		return p.Say(locales.ID("progress.problem."+string(e.Problem)), args)
	}
	if e, ok := errors.AsType[*sqlite.AmbiguousError](err); ok {
		ids := make([]string, len(e.Learners))
		for i, learner := range e.Learners {
			ids[i] = learner.ID.String()
		}
		return p.Say("progress.ambiguous", locales.Args{Name: e.Name, List: p.List(ids), Want: ids[0]})
	}
	switch {
	case errors.Is(err, sqlite.ErrBadName):
		return p.Say("progress.bad-name", locales.Args{Total: sqlite.LongestName})
	case errors.Is(err, sqlite.ErrNoLearner):
		return p.Text("progress.no-learner")
	}
	return err.Error()
}

// Label is what to call a learner in a list. Namesakes are told apart by their ids.
func Label(p present.Presenter, who sqlite.Learner, among []sqlite.Learner) string {
	if who.Name == "" {
		return p.Text("progress.unnamed")
	}
	for _, other := range among {
		if other.ID != who.ID && strings.EqualFold(other.Name, who.Name) {
			return who.Name + " (" + who.ID.String() + ")"
		}
	}
	return who.Name
}
