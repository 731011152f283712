// Package drill makes fresh positions for a skill, without end. Each is a step like a
// lesson's, and uses only what the course has taught by the skill's own lesson.
package drill

import (
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"

	"ficheall/lessons"
	"ficheall/locales"
)

// Drill makes the positions of one skill.
type Drill struct {
	skill string
	forms []form
}

// form tries once to make one sort of question on an empty sketch. It returns nil if the
// pieces fell badly, and is then tried again.
type form func(*sketch) *question

// Words gives the messages of each language, as a library does.
type Words interface {
	Catalogue(locales.Language) *locales.Catalogue
}

// For returns the drill of a skill, or nil if it has none.
func For(skill string) *Drill {
	if forms := formsBySkill[skill]; forms != nil {
		return &Drill{skill, forms}
	}
	return nil
}

// Skills lists the ids of those that have a drill, in the order of the alphabet.
func Skills() []string { return slices.Sorted(maps.Keys(formsBySkill)) }

// Step makes the position at an index, from 0, of the series that a seed gives. No clock
// and no floating point has a part in it, so it is the same on every computer.
func (d *Drill) Step(seed uint64, index int, words Words) *lessons.Step {
	lot := d.lot(seed, positionLot, index)
	makeQuestion, us := d.formAt(seed, index), sideFrom(lot)
	for {
		if q := makeQuestion(newSketch(lot, us)); q != nil {
			return q.worded(words)
		}
	}
}

// formAt deals from a pack that holds each form twice, so that all come often and the next cannot be guessed.
func (d *Drill) formAt(seed uint64, index int) form {
	pack := slices.Repeat(d.forms, 2)
	return pack[d.lot(seed, formLot, index/len(pack)).Perm(len(pack))[index%len(pack)]]
}

// purpose keeps the lots that are drawn for one index apart.
type purpose byte

const (
	positionLot purpose = iota
	formLot
)

func (d *Drill) lot(seed uint64, why purpose, index int) *rand.Rand {
	name := fnv.New64a()
	_, _ = name.Write(append([]byte(d.skill), byte(why))) // a hash never fails
	// Neighbouring seeds and indexes start alike, so each is stirred first.
	stream := rand.NewPCG(name.Sum64(), uint64(index)).Uint64()
	return rand.New(rand.NewPCG(rand.NewPCG(stream, seed).Uint64(), stream))
}
