package tournament

import (
	"errors"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Refusal is a request that cannot be met. Nothing was changed.
type Refusal struct {
	id   locales.ID
	args locales.Args
	// question is set if asking again, and insisting, would work.
	question error
}

// The refusals that a teacher may overrule. Test for them with [errors.Is].
var (
	ErrHasResults = errors.New("the round has results")
	ErrNamesake   = errors.New("a player has that name already")
)

func (r *Refusal) Error() string { return string(r.id) }
func (r *Refusal) Unwrap() error { return r.question }

func refusal(id locales.ID, args locales.Args) error { return &Refusal{id: id, args: args} }

func doubt(question error, id locales.ID, args locales.Args) error {
	return &Refusal{id, args, question}
}

func excerpt[Text ~string](text Text) string { return textfile.Excerpt(string(text)) }

// Explain words any error of this package, of a class or its list, or of the store.
func Explain(p present.Presenter, err error) string {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return p.Say(r.id, r.args)
	}
	switch {
	case errors.Is(err, scorebook.ErrNoTournament):
		return p.Text("tournament.error.no-tournament")
	case errors.Is(err, scorebook.ErrNameTaken):
		return p.Text("tournament.error.name-taken")
	}
	return classroom.Explain(p, err)
}
