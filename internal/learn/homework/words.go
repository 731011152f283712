package homework

import (
	"errors"
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

var childsWords = map[Problem]locales.ID{
	ErrNoLink: "bag.no-link", ErrIsHandIn: "bag.is-hand-in", ErrCutOff: "bag.cut-off", ErrDamaged: "bag.damaged", ErrOversized: "bag.no-link",
	ErrNewer: "bag.newer", ErrBadCode: "bag.bad-code", ErrNoCode: "bag.no-code", ErrNoHomework: "bag.no-homework",
}

// Explain words for a child an error of [ReadLink] or of a [Bag].
func Explain(p present.Presenter, err error) string {
	if problem, _ := errors.AsType[Problem](err); childsWords[problem] != "" {
		return p.Text(childsWords[problem])
	}
	return study.Explain(p, err)
}

// LackingWords names the work that the edition cannot give, or is "".
func (f *Folder) LackingWords(p present.Presenter) string {
	var names []string
	for _, piece := range f.Lacking {
		if name := piece.name(p); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return p.Say("bag.lacking", locales.Args{List: p.List(names)})
}

// name has only the link to go by.
func (p *Piece) name(presenter present.Presenter) string {
	switch {
	case p.Item != "":
		return textfile.Excerpt(p.Item)
	case p.Kind == assignment.Daily, p.Kind == assignment.Mates && p.Number > 0:
		return presenter.WorkTitle(&assignment.Work{Assignment: p.asAssignment()})
	}
	return presenter.Text("bag.other-work")
}
