package hall

import (
	"errors"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

// Refusal is why the hall will not do something, as the id of a message for a child.
type Refusal locales.ID

// The refusals.
const (
	ErrOff          Refusal = "hall.refused.off"
	ErrNotHere      Refusal = "hall.refused.not-here"
	ErrBusy         Refusal = "hall.refused.busy"
	ErrPlaying      Refusal = "hall.refused.playing"
	ErrDeclined     Refusal = "hall.refused.declined"
	ErrTooMany      Refusal = "hall.refused.too-many"
	ErrNoInvitation Refusal = "hall.refused.no-invitation"
	ErrNoGame       Refusal = "hall.refused.no-game"
	ErrNotNow       Refusal = "hall.refused.not-now"
	ErrTooFew       Refusal = "hall.refused.too-few"
)

var errReloaded = errors.New("a backup was restored meanwhile")

func (r Refusal) Error() string { return string(r) }

// Explain words any error of the hall's, the store's among them.
func Explain(p present.Presenter, err error) string {
	if errors.Is(err, roster.ErrNoPupil) {
		err = ErrNotHere
	}
	if refusal, isRefusal := errors.AsType[Refusal](err); isRefusal {
		return p.Text(locales.ID(refusal))
	}
	return study.Explain(p, err)
}
