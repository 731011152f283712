package inbox

import (
	"errors"
	"slices"
	"strings"

	"ficheall/internal/learn/homework"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
)

// Why a sound hand-in waits for the teacher to say whose it is.
var (
	// ErrUnknownCode is a code that is on no card. It was mistyped, or the card replaced,
	// or the pupil erased. Nothing is kept that could tell which.
	ErrUnknownCode = errors.New("no card has the code")
	// ErrOthersCode is one pupil's code with another's name.
	ErrOthersCode = errors.New("the code and the name are two pupils'")
)

// Candidate is a pupil, of any class, whose hand-in it may be.
type Candidate struct {
	roster.Pupil
	// Label is their name as their card has it.
	Label string
}

// fit is how well the name on a device suits a pupil.
type fit int

const (
	noFit fit = iota
	sameFirstName
	// wholeFit is the pupil's name, or its first words.
	wholeFit
)

func fitOf(deviceName, pupilName string) fit {
	given, full := textfile.Fold(deviceName)+" ", textfile.Fold(pupilName)+" "
	first, _, _ := strings.Cut(given, " ")
	switch {
	case strings.HasPrefix(full, given):
		return wholeFit
	case strings.HasPrefix(full, first+" "):
		return sameFirstName
	}
	return noFit
}

// owner finds the pupil to credit. If it is for the teacher to say, it notes the likely ones in the receipt.
func (t *taking) owner(h *homework.HandIn) (roster.Pupil, error) {
	if t.chosen != 0 {
		return t.store.Pupil(t.chosen)
	}
	holder, err := t.store.PupilWithCode(h.Code)
	isOnNoCard := errors.Is(err, roster.ErrNoPupil)
	if err != nil && !isOnNoCard {
		return holder, err
	}
	if !isOnNoCard && fitOf(h.Name, holder.Name) == wholeFit {
		return holder, nil
	}
	everyone, err := t.everyone()
	if err != nil {
		return holder, err
	}
	named := bestNamed(everyone, h.Name)
	if isOnNoCard {
		t.receipt.Likely = likelyOwners(everyone, named, roster.ReadCode(h.Code))
		return holder, ErrUnknownCode
	}
	isHolder := func(c Candidate) bool { return c.ID == holder.ID }
	at := slices.IndexFunc(everyone, isHolder)
	if at < 0 || len(named) == 0 || slices.ContainsFunc(named, isHolder) {
		return holder, nil
	}
	t.receipt.Likely = slices.Concat(named, []Candidate{everyone[at]})
	return holder, ErrOthersCode
}

// everyone has every class, since a brother or sister is usually in another.
func (in *Inbox) everyone() (all []Candidate, err error) {
	classes, err := in.store.Classes()
	if err != nil {
		return nil, err
	}
	for _, class := range classes {
		pupils, err := in.store.Pupils(class.ID)
		if err != nil {
			return nil, err
		}
		for i, label := range roster.Labels(pupils) {
			all = append(all, Candidate{pupils[i], label})
		}
	}
	return all, nil
}

// bestNamed returns those whom a name fits best, if it fits anyone.
func bestNamed(everyone []Candidate, name string) []Candidate {
	best := sameFirstName
	for _, c := range everyone {
		best = max(best, fitOf(name, c.Name))
	}
	return slices.DeleteFunc(slices.Clone(everyone), func(c Candidate) bool { return fitOf(name, c.Name) < best })
}

// likelyOwners has first those whose code is nearly the one typed.
func likelyOwners(everyone, named []Candidate, typed roster.Code) []Candidate {
	likely := slices.DeleteFunc(slices.Clone(everyone), func(c Candidate) bool { return !isOneOff(typed, c.Code) })
	for _, c := range named {
		if !isOneOff(typed, c.Code) {
			likely = append(likely, c)
		}
	}
	return likely
}

func isOneOff(a, b roster.Code) bool {
	differences := 0
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			differences++
		}
	}
	return len(a) == len(b) && differences == 1
}
