package transfer

import (
	"slices"

	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
)

// match is an attempt that was brought, beside what the store has of it.
type match struct {
	Attempt
	// kept is the same attempt in the store, which may be shorter or longer, or nil.
	kept *Attempt
	// shared are the inputs that it begins with and the store already has, perhaps in an attempt that went another way.
	shared []progress.Input
	// copied counts the inputs that it shares with any earlier attempt. Their slips are counted there.
	copied int
}

// origin is what all versions of an attempt have in common, and needs no id.
type origin struct {
	item  string
	began int64
}

// originOf leaves out the time of a try at a moment, which an early export does not give if the try has no inputs.
func originOf(a *progress.Attempt) origin {
	if a.Occasion == progress.InReview {
		return origin{item: a.Item}
	}
	return origin{textfile.IDKey(a.Item), a.Started.UnixMilli()}
}

// relation is how the inputs of an attempt or a game stand to those that are kept, the closest first.
type relation int

const (
	same relation = iota
	shorter
	longer
	parted
)

func relate(shared, brought, kept int) relation {
	switch {
	case shared == max(brought, kept):
		return same
	case shared == brought:
		return shorter
	case shared == kept:
		return longer
	}
	return parted
}

func countShared[T any](a, b []T, isSame func(a, b *T) bool) (count int) {
	for count < min(len(a), len(b)) && isSame(&a[count], &b[count]) {
		count++
	}
	return count
}

// pair finds for each thing that was brought the index of the kept one that it is a version of, or -1.
// A kept one stands for only one that is as long as itself or longer, so twins stay twins.
func pair(brought int, candidates func(i int) []int, relationOf func(i, kept int) relation) []int {
	pairs, isTaken := slices.Repeat([]int{-1}, brought), map[int]bool{}
	for _, wanted := range []relation{same, shorter, longer} {
		for i := range pairs {
			for _, kept := range candidates(i) {
				if pairs[i] < 0 && (wanted == shorter || !isTaken[kept]) && relationOf(i, kept) == wanted {
					pairs[i], isTaken[kept] = kept, true
				}
			}
		}
	}
	return pairs
}

func matchAttempts(s study.Store, record *progress.Record, brought []Attempt) ([]match, error) {
	kept, keptAt, err := keptVersions(s, record, brought)
	if err != nil {
		return nil, err
	}
	candidates := func(i int) []int { return keptAt[originOf(&brought[i].Attempt)] }
	pairs := pair(len(brought), candidates, func(i, k int) relation { return brought[i].relationTo(&kept[k]) })
	matches, lastAt := make([]match, len(brought)), map[origin]*Attempt{}
	for i := range matches {
		m := &matches[i]
		m.Attempt = brought[i]
		if pairs[i] >= 0 {
			m.kept = &kept[pairs[i]]
			m.shared = m.kept.Given[:m.sharedWith(m.kept)]
		} else {
			m.findFork(kept, candidates(i), lastAt[originOf(&m.Attempt.Attempt)])
		}
		lastAt[originOf(&m.Attempt.Attempt)] = &m.Attempt
	}
	return matches, nil
}

// findFork notes how a new attempt begins as another does, in the store or just before it in the work.
func (m *match) findFork(kept []Attempt, candidates []int, earlier *Attempt) {
	for _, k := range candidates {
		if count := m.sharedWith(&kept[k]); count > len(m.shared) && count < len(m.Given) {
			m.shared = kept[k].Given[:count]
		}
	}
	m.copied = len(m.shared)
	if earlier != nil && m.relationTo(earlier) == parted {
		m.copied = max(m.copied, m.sharedWith(earlier))
	}
}

// keptVersions reads the inputs of only those attempts that began as one that was brought did.
func keptVersions(s study.Store, record *progress.Record, brought []Attempt) (kept []Attempt, keptAt map[origin][]int, err error) {
	isWanted, keptAt := map[origin]bool{}, map[origin][]int{}
	for i := range brought {
		isWanted[originOf(&brought[i].Attempt)] = true
	}
	for _, a := range record.Attempts {
		if from := originOf(&a); isWanted[from] {
			inputs, err := s.Inputs(a.ID)
			if err != nil {
				return nil, nil, err
			}
			keptAt[from] = append(keptAt[from], len(kept))
			kept = append(kept, Attempt{Attempt: a, Given: inputs})
		}
	}
	return kept, keptAt, nil
}

func (a *Attempt) relationTo(kept *Attempt) relation {
	isBare := len(a.Given) == 0 || len(kept.Given) == 0
	if !a.isAtStepOf(kept) || isBare && a.Day != kept.Day {
		return parted
	}
	return relate(a.sharedWith(kept), len(a.Given), len(kept.Given))
}

// isAtStepOf allows for an early export, whose keys were lost or had to be found again. A lesson's
// attempt that came without its key earns nothing, so the same one is taken again with it.
func (a *Attempt) isAtStepOf(kept *Attempt) bool {
	if a.HasStepOf(&kept.Attempt) || a.isEarly || isLost(a.Step) {
		return true
	}
	return isLost(kept.Step) && a.Occasion != progress.InLesson
}

func (a *Attempt) sharedWith(other *Attempt) int {
	if !a.isAtStepOf(other) {
		return 0
	}
	return countShared(a.Given, other.Given, (*progress.Input).IsSameAs)
}

// isNews reports whether the store lacks any of it. An answer may be shown with no input.
func (m *match) isNews() bool {
	if m.kept == nil || len(m.Given) > len(m.kept.Given) {
		return true
	}
	return len(m.Given) == len(m.kept.Given) && m.Revealed && !m.kept.Revealed
}

func (m *match) stamps() (all []stamp) {
	for n, in := range m.Given {
		s := stamp{at: in.At.UnixMilli(), order: in.Order}
		if n < len(m.shared) {
			s.here = m.shared[n].Order
		}
		all = append(all, s)
	}
	last := stamp{at: m.Updated.UnixMilli(), order: m.Order}
	if m.kept != nil && m.kept.Updated.UnixMilli() == last.at && !m.isNews() && len(m.Given) == len(m.kept.Given) {
		last.here = m.kept.Order
	}
	return append(all, last)
}

// change gives the attempt the store's orders, and takes nothing from what is kept of it.
func (m *match) change(here orders) progress.Change {
	a, inputs := m.Attempt.Attempt, slices.Clone(m.Given)
	for n := range inputs {
		inputs[n].Order = here[inputs[n].Order]
	}
	copy(inputs, m.shared)
	a.ID, a.Inputs, a.Order, a.Stumbles = 0, m.copied, here[a.Order], nil
	if kept := m.kept; kept != nil {
		a.ID, a.Inputs, a.Order = kept.ID, len(kept.Given), max(a.Order, kept.Order)
		a.Step, a.Wording, a.Difficulty, a.Started = kept.Step, kept.Wording, kept.Difficulty, kept.Started
		a.Stars = max(a.Stars, kept.Stars)
		if kept.Solved() {
			a.Day = kept.Day
		}
	}
	return progress.Change{Attempt: &a, Inputs: inputs}
}
