package inbox

import (
	"errors"
	"io/fs"
	"strings"

	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/school/classroom"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Status sums up a receipt. Its values are in the JSON of a command, so they never change.
type Status string

// The statuses of a hand-in that was credited. Those of one that was refused are in [refusals].
const (
	Taken      Status = "taken"
	NothingNew Status = "nothing-new"
	// Failed is a file that could not be read, or work that could not be saved.
	Failed Status = "failed"
)

var refusals = []struct {
	err     error
	status  Status
	message locales.ID
}{
	{ErrUnknownCode, "unknown-code", "inbox.refused.unknown-code"},
	{ErrOthersCode, "others-code", "inbox.refused.others-code"},
	{homework.ErrCutOff, "cut-off", "inbox.refused.cut-off"},
	{homework.ErrDamaged, "damaged", "inbox.refused.damaged"},
	{ErrBadZip, "damaged", "inbox.refused.bad-zip"},
	{homework.ErrOversized, "oversized", "inbox.refused.oversized"},
	{homework.ErrNewer, "newer", "inbox.refused.newer"},
	{homework.ErrOtherTeacher, "other-teacher", "inbox.refused.other-teacher"},
	{homework.ErrIsLink, "link", "inbox.refused.link"},
	{ErrIsWorkFile, "work-file", "inbox.refused.work-file"},
	{homework.ErrNoHandIn, "no-hand-in", "inbox.refused.no-hand-in"},
}

// Status is the same in every language.
func (r *Receipt) Status() Status {
	for _, known := range refusals {
		if errors.Is(r.Err, known.err) {
			return known.status
		}
	}
	switch {
	case r.Err != nil:
		return Failed
	case r.Added.IsNothing():
		return NothingNew
	}
	return Taken
}

// Explain words for a teacher any error of this package, or of the store.
func Explain(p present.Presenter, err error) string {
	for _, known := range refusals {
		if errors.Is(err, known.err) {
			return p.Text(known.message)
		}
	}
	if bad, isBad := errors.AsType[*SiteError](err); isBad {
		return p.Say("inbox.link.bad-site", locales.Args{Value: textfile.Excerpt(bad.Typed)})
	}
	_, isOfFile := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, ErrNoWork):
		return p.Text("inbox.link.no-work")
	case errors.Is(err, ErrTooMuchWork):
		return p.Say("inbox.link.too-much", locales.Args{Total: homework.MostPieces})
	case isOfFile && storage.ProblemOf(err) == "":
		return p.FileError(err)
	}
	return classroom.Explain(p, err)
}

// Source names where the hand-in was: its file, and which one it was of several there.
func (r *Receipt) Source(p present.Presenter) string {
	name := textfile.OneLine(r.File)
	if name == "" {
		name = p.Text("inbox.pasted")
	}
	if r.Number == 0 {
		return name
	}
	return p.Say("inbox.numbered", locales.Args{File: name, Number: r.Number})
}

// Words is the whole receipt: the pupil, or the file of one that was refused, and then its [Receipt.Details].
func (r *Receipt) Words(p present.Presenter) string {
	subject := r.Label
	if r.Err != nil {
		subject = r.Source(p)
	}
	return p.Say("fault.in-file", locales.Args{File: subject, Cause: r.Details(p)})
}

// Details tells what was new and what falls short, or why the hand-in was refused.
func (r *Receipt) Details(p present.Presenter) string {
	var sentences []string
	tell := func(isSo bool, id locales.ID, args locales.Args) {
		if isSo {
			sentences = append(sentences, p.Say(id, args))
		}
	}
	if r.Err != nil {
		sentences = append(sentences, Explain(p, r.Err))
		if errors.Is(r.Err, ErrOthersCode) {
			sentences = append(sentences, r.bothPupils(p))
		}
	} else {
		tell(r.Added.IsNothing(), "inbox.nothing-new", locales.Args{})
		tell(!r.Added.IsNothing(), "inbox.taken", locales.Args{})
		tell(r.Work.Set > 0, "inbox.done", locales.Args{Number: r.Work.Done, Total: r.Work.Set})
		tell(r.Begun > 0, "inbox.begun", locales.Args{Number: r.Begun})
		tell(r.Changed > 0, "inbox.changed", locales.Args{Number: r.Changed})
		tell(r.Unjudged > 0, "inbox.unjudged", locales.Args{Number: r.Unjudged})
	}
	tell(r.DeviceName != "" && !r.isPupilsName(), "inbox.device-name", locales.Args{Name: r.DeviceName})
	return strings.Join(sentences, " ")
}

func (r *Receipt) isPupilsName() bool {
	return r.Err == nil && fitOf(r.DeviceName, r.Pupil.Name) == wholeFit
}

func (r *Receipt) bothPupils(p present.Presenter) string {
	var labels []string
	for _, c := range r.Likely {
		labels = append(labels, c.Label)
	}
	last := len(labels) - 1
	return p.Say("inbox.both-pupils", locales.Args{Name: labels[last], List: p.List(labels[:last])})
}

// Summary counts the pupils who were credited, and the receipts that are refusals.
func Summary(p present.Presenter, receipts []Receipt) string {
	credited, refused := map[profile.ID]bool{}, 0
	for i := range receipts {
		if receipts[i].Err == nil {
			credited[receipts[i].Pupil.ID] = true
		} else {
			refused++
		}
	}
	summary := p.Say("inbox.summary.credited", locales.Args{Number: len(credited)})
	if refused > 0 {
		summary += " " + p.Say("inbox.summary.refused", locales.Args{Number: refused})
	}
	return summary
}
