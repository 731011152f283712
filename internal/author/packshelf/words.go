package packshelf

import (
	"errors"
	"fmt"
	"io/fs"

	"ficheall/internal/learn/present"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

// FaultsError is a pack that has faults.
type FaultsError struct {
	Faults []tomlfile.Fault
}

func (e *FaultsError) Error() string { return fmt.Sprintf("the pack has %d faults", len(e.Faults)) }

// refusal is any other reason that has a message of its own.
type refusal struct {
	id   locales.ID
	args locales.Args
}

func (e *refusal) Error() string { return string(e.id) }

// Explain words any error of this package. Of a [*FaultsError] it gives only the count.
func Explain(p present.Presenter, err error) string {
	if e, ok := errors.AsType[*FaultsError](err); ok {
		return p.Say("fault.total", locales.Args{Count: len(e.Faults)})
	}
	if e, ok := errors.AsType[*refusal](err); ok {
		return p.Say(e.id, e.args)
	}
	return p.FileError(err)
}

// IsMissing reports whether the pack's file has gone.
func (k *Kept) IsMissing() bool { return errors.Is(k.Trouble, fs.ErrNotExist) }

// About says what a pack holds, or why it cannot be used.
func (k *Kept) About(p present.Presenter) string {
	if k.Pack != nil {
		return p.Say("shelf.holds", locales.Args{Number: len(k.Pack.Lessons), Total: len(k.Pack.Puzzles)})
	}
	if k.IsMissing() {
		return p.Say("shelf.missing", locales.Args{Name: k.Name})
	}
	cause := Explain(p, k.Trouble)
	if e, ok := errors.AsType[*FaultsError](k.Trouble); ok {
		cause = p.Fault(e.Faults[0])
	}
	return p.Say("shelf.faulty", locales.Args{Name: k.Name, Cause: cause})
}

// Troubles has a sentence for each kept pack that cannot be used.
func (l *Loaded) Troubles(p present.Presenter) (sentences []string) {
	for _, kept := range l.Kept {
		if kept.Trouble != nil {
			sentences = append(sentences, kept.About(p))
		}
	}
	return sentences
}

// Say tells that a pack is kept.
func (a Added) Say(p present.Presenter) string {
	if a.IsReplaced {
		return p.Say("shelf.done.replaced", locales.Args{Name: a.Name})
	}
	return p.Say("shelf.done.added", locales.Args{Name: a.Name})
}
