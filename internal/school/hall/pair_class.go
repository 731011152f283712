package hall

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
)

// What a pairing costs, beside the square of each gap in strength.
const (
	// justMetCost and leftOutAgainCost outweigh any gap.
	justMetCost, leftOutAgainCost = 1 << 32, 1 << 36
	// metLatelyCost is that of a gap of 100.
	metLatelyCost = 100 * 100
	// reach is how many places apart in order of strength two opponents may be.
	reach = 5
)

// Pairing is what came of pairing a class.
type Pairing struct {
	Games []GameID
	// LeftOut is the odd pupil, who has been offered the computer. Their ID is 0 if there is none.
	LeftOut Person
}

// PairClass gives a game to all those of a class who are [Attendance.Free], with opponents
// as near in strength as may be and no pair who have just played. Mini is the name of a
// mini-game, or "". If the store fails, the games that had begun stand.
func (h *Hall) PairClass(class roster.ClassID, mini string) (Pairing, error) {
	if _, err := matchOf(Terms{Mini: mini}); err != nil {
		return Pairing{}, err
	}
	if err := h.Refresh(); err != nil {
		return Pairing{}, err
	}
	known, err := h.contenders(class)
	if err != nil {
		return Pairing{}, err
	}
	h.seating.Lock()
	defer h.seating.Unlock()
	// Some may have found a game while their records were being read.
	free, err := h.free(class)
	settings, settingsErr := h.Settings(class)
	field := slices.DeleteFunc(known, func(c contender) bool { return free[c.id].ID == 0 })
	switch err = errors.Join(err, settingsErr); {
	case err != nil:
		return Pairing{}, err
	case settings.Off:
		return Pairing{}, ErrOff
	case len(field) < 2:
		return Pairing{}, ErrTooFew
	}
	pairs, odd := pairByStrength(field, h.timesLeftOut(field))
	var pairing Pairing
	for _, pair := range pairs {
		white, black := fairColours(pair[0], pair[1])
		id, err := h.seat(white, black, Terms{Clock: settings.Clock, Mini: mini})
		if err != nil {
			return pairing, err
		}
		pairing.Games = append(pairing.Games, id)
	}
	if odd != 0 {
		pairing.LeftOut = free[odd]
		err = h.leaveOut(odd)
	}
	return pairing, err
}

func (h *Hall) free(class roster.ClassID) (map[profile.ID]Person, error) {
	attendance, err := h.Attendance(class)
	free := map[profile.ID]Person{}
	for _, one := range attendance {
		if one.Free {
			free[one.ID] = one.Person
		}
	}
	return free, err
}

func (h *Hall) contenders(class roster.ClassID) ([]contender, error) {
	free, err := h.free(class)
	if err != nil {
		return nil, err
	}
	var field []contender
	for id := range free {
		c, err := h.contender(id)
		if err != nil {
			return nil, err
		}
		field = append(field, c)
	}
	return field, nil
}

func (h *Hall) timesLeftOut(field []contender) map[profile.ID]int {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	times := map[profile.ID]int{}
	for _, c := range field {
		if v := h.visitors[c.id]; v != nil {
			times[c.id] = v.leftOut
		}
	}
	return times
}

func (h *Hall) leaveOut(pupil profile.ID) error {
	if err := h.makeRoom(Terms{}, pupil); err != nil {
		return err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.visit(pupil).leftOut++
	h.notify(pupil, LeftOut)
	return nil
}

func pairCost(a, b contender) int64 {
	cost := int64(a.gapTo(b)) * int64(a.gapTo(b))
	switch {
	case a.hasJustMet(b):
		cost += justMetCost
	case a.gamesSince(b) > 0:
		cost += metLatelyCost
	}
	return cost
}

// pairByStrength finds the cheapest pairing in which opponents are within reach of each other.
func pairByStrength(field []contender, leftOut map[profile.ID]int) (pairs [][2]contender, odd profile.ID) {
	slices.SortFunc(field, func(a, b contender) int { return cmp.Or(cmp.Compare(a.strength, b.strength), cmp.Compare(a.id, b.id)) })
	search := pairSearch{field: field, leftOut: leftOut, known: map[pairState]pairChoice{}}
	for at := (pairState{owesOdd: len(field)%2 == 1}); at.next < len(field); {
		step := search.best(at).step
		if step == 0 {
			odd = field[at.next].id
		} else {
			pairs = append(pairs, [2]contender{field[at.next], field[at.next+step]})
		}
		at = at.after(step)
	}
	return pairs, odd
}

type pairSearch struct {
	field   []contender
	leftOut map[profile.ID]int
	known   map[pairState]pairChoice
}

// pairState has everyone placed who is before next, and those after it who have their bit in placed.
type pairState struct {
	next    int
	placed  uint
	owesOdd bool
}

// pairChoice pairs the next pupil with the one so many steps on, or with 0 steps leaves them out.
type pairChoice struct {
	step int
	cost int64
}

func (s pairState) after(step int) pairState {
	s.owesOdd = s.owesOdd && step != 0
	s.placed |= 1 | 1<<step
	for s.placed&1 == 1 {
		s.next++
		s.placed >>= 1
	}
	return s
}

func (s *pairSearch) best(at pairState) pairChoice {
	if choice, isKnown := s.known[at]; isKnown || at.next == len(s.field) {
		return choice
	}
	first, best := s.field[at.next], pairChoice{cost: math.MaxInt64}
	consider := func(step int, cost int64) {
		if cost += s.best(at.after(step)).cost; cost < best.cost {
			best = pairChoice{step: step, cost: cost}
		}
	}
	for step := 1; step <= reach && at.next+step < len(s.field); step++ {
		if at.placed&(1<<step) == 0 {
			consider(step, pairCost(first, s.field[at.next+step]))
		}
	}
	if at.owesOdd {
		consider(0, leftOutAgainCost*int64(s.leftOut[first.id]))
	}
	s.known[at] = best
	return best
}
