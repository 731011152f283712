package progress

import "ficheall/internal/textfile"

// This file tells when work that comes from another device is the same as work that is here.

// HasStepOf allows for a position of the five minutes, which a record keys by its day and a hand-in by its seed.
func (a *Attempt) HasStepOf(other *Attempt) bool {
	if a.Step.Key == other.Step.Key {
		return true
	}
	_, hasSeed := a.drillSeed()
	_, otherHasSeed := other.drillSeed()
	return a.Occasion == InDrill && other.Occasion == InDrill && hasSeed != otherHasSeed
}

// BeganAs reports whether two attempts began at one exercise at one moment.
func (a *Attempt) BeganAs(other *Attempt) bool {
	return a.Started.Equal(other.Started) && textfile.SameID(a.Item, other.Item) && a.HasStepOf(other)
}

// IsSameAs looks only at what the learner did, since another release may judge it otherwise.
func (in *Input) IsSameAs(other *Input) bool {
	if in.At.UnixMilli() != other.At.UnixMilli() || in.Action != other.Action {
		return false
	}
	// Reading a file tidies its spaces and accents.
	ours, theirs := in.Words().Value, other.Words().Value
	return ours == theirs || textfile.Decode([]byte(ours)) == textfile.Decode([]byte(theirs))
}
