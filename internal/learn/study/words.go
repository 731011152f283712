package study

import (
	"errors"
	"slices"
	"strings"

	"ficheall/internal/disk"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/locales"
)

// Warning says that work is not being saved, and why. It is "" while all is well.
func (l *Learner) Warning(p present.Presenter) string {
	if err := l.Trouble(); err != nil {
		return p.Say("progress.not-saved", locales.Args{Cause: Explain(p, err)})
	}
	return ""
}

// UnsavedNames lists whose work is waiting, naming each learner once.
func UnsavedNames(p present.Presenter, waiting []Unsaved) string {
	var everyone []profile.Profile
	for _, u := range waiting {
		everyone = append(everyone, u.Who)
	}
	profile.SortByName(everyone)
	var labels []string
	for _, who := range everyone {
		labels = append(labels, Label(p, who, everyone))
	}
	return p.List(slices.Compact(labels))
}

// Explain words any error of this package or of a store.
func Explain(p present.Presenter, err error) string {
	if e, ok := errors.AsType[*storage.Error](err); ok {
		if e.Path == storage.Browser {
			return p.Text(locales.ID("browser.problem." + string(e.Problem)))
		}
		args := locales.Args{File: e.Path}
		if e.Problem == storage.Failed && disk.CauseOf(e.Err) != "" {
			args.Cause = p.FileError(e.Err)
			return p.Say("fault.in-file", args)
		}
		if e.Err != nil {
			args.Cause = e.Err.Error()
		}
		return p.Say(locales.ID("progress.problem."+string(e.Problem)), args)
	}
	if e, ok := errors.AsType[*profile.AmbiguousError](err); ok {
		ids := e.IDs()
		return p.Say("progress.ambiguous", locales.Args{Name: e.Name, List: p.List(ids), Want: ids[0]})
	}
	switch {
	case errors.Is(err, profile.ErrBlankName):
		return p.Text("class.error.blank-name")
	case errors.Is(err, profile.ErrInvisibleName):
		return p.Text("class.error.invisible-name")
	case errors.Is(err, profile.ErrBadName):
		return p.Say("progress.bad-name", locales.Args{Total: profile.LongestName})
	case errors.Is(err, profile.ErrNoLearner):
		return p.Text("progress.no-learner")
	case errors.Is(err, ErrNoDrill):
		return p.Text("drill.missing")
	case errors.Is(err, ErrNoPuzzles):
		return p.Text("puzzle.none")
	}
	return err.Error()
}

// Label is what to call a learner in a list. Namesakes are told apart by their ids.
func Label(p present.Presenter, who profile.Profile, among []profile.Profile) string {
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
