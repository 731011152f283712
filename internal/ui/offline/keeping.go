package offline

import (
	"ficheall/internal/learn/storage"
	"ficheall/internal/learn/study"
)

// Keeping is what the browser has said of its storage.
type Keeping string

// Any other value counts as AtRisk.
const (
	Lasting Keeping = "lasting"
	AtRisk  Keeping = "at-risk" // the browser may clear it
	Private Keeping = "private" // it goes with the window
)

// whyNothingLasts is nil if work that is saved will be there tomorrow.
func (v *visit) whyNothingLasts() error {
	if err := v.options.Store.Trouble(); err != nil || v.request.Keeping != Private {
		return err
	}
	return &storage.Error{Problem: storage.Private, Path: storage.Browser}
}

// safety is how safe a child's work is. A page tells of the worst that applies.
type safety struct {
	// Unsaved says why work is not being saved, and Damage that some has been lost. Either may be "".
	Unsaved, Damage   string
	IsAtRisk, HasWork bool
}

func (v *visit) safety() safety {
	learner := v.child.learner
	s := safety{HasWork: len(learner.Record().Attempts) > 0, IsAtRisk: v.request.Keeping != Lasting, Unsaved: learner.Warning(v.Presenter)}
	if err := v.options.Store.Damage(); err != nil {
		s.Damage = study.Explain(v.Presenter, err)
	}
	return s
}
