package hall

import (
	"cmp"
	"errors"
	"slices"

	"ficheall/internal/chess/pairing"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
)

// What a pairing costs, beside the square of each gap in strength.
const (
	// justMetCost and leftOutAgainCost outweigh any gap.
	justMetCost, leftOutAgainCost = 1 << 32, 1 << 36
	// metLatelyCost is that of a gap of 100.
	metLatelyCost = 100 * 100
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
	var paired Pairing
	for _, pair := range pairs {
		white, black := fairColours(pair[0], pair[1])
		id, err := h.seat(white, black, Terms{Clock: settings.Clock, Mini: mini})
		if err != nil {
			return paired, err
		}
		paired.Games = append(paired.Games, id)
	}
	if odd != 0 {
		paired.LeftOut = free[odd]
		err = h.leaveOut(odd)
	}
	return paired, err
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

func pairCost(a, b contender) int {
	cost := a.gapTo(b) * a.gapTo(b)
	switch {
	case a.hasJustMet(b):
		cost += justMetCost
	case a.gamesSince(b) > 0:
		cost += metLatelyCost
	}
	return cost
}

// pairByStrength finds the cheapest pairing. Odd is 0 if everyone has a game.
func pairByStrength(field []contender, leftOut map[profile.ID]int) (pairs [][2]contender, odd profile.ID) {
	slices.SortFunc(field, func(a, b contender) int { return cmp.Or(cmp.Compare(a.strength, b.strength), cmp.Compare(a.id, b.id)) })
	round := pairing.Cheapest(len(field),
		func(a, b int) int { return pairCost(field[a], field[b]) },
		func(a int) int { return leftOutAgainCost * leftOut[field[a].id] })
	for _, pair := range round.Pairs {
		pairs = append(pairs, [2]contender{field[pair.White], field[pair.Black]})
	}
	if round.Bye != pairing.NoBye {
		odd = field[round.Bye].id
	}
	return pairs, odd
}
