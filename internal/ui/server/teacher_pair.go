package server

import (
	"net/url"
	"slices"
	"strings"
	"sync"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

// latestPairing is what came of the last press of the button that pairs a class. It holds no names.
type latestPairing struct {
	// mutex lets in one press at a time, so that a double one finds the outcome of its first half.
	mutex sync.Mutex
	press string
	class roster.ClassID
	games int
	// odd had nobody left to play, busy were in a game already, and away were at no tablet.
	odd, busy, away []profile.ID
}

func (v *teacherVisit) pairClass() {
	press := v.r.PostFormValue("press")
	if press == "" {
		v.badRequest()
		return
	}
	v.thenGames(v.pairOnce(press), "?paired="+url.QueryEscape(press))
}

func (v *teacherVisit) pairOnce(press string) error {
	latest := &v.server.latestPairing
	latest.mutex.Lock()
	defer latest.mutex.Unlock()
	if latest.press == press {
		return nil
	}
	pairing, err := v.server.hall.PairClass(v.class.ID, v.r.PostFormValue("mini"))
	if err != nil {
		return err
	}
	attendance, err := v.server.hall.Attendance(v.class.ID)
	latest.press, latest.class, latest.games = press, v.class.ID, len(pairing.Games)
	latest.sortUnpaired(pairing, attendance)
	return err
}

func (p *latestPairing) sortUnpaired(pairing hall.Pairing, attendance []hall.Attendance) {
	p.odd, p.busy, p.away = nil, nil, nil
	for _, one := range attendance {
		switch {
		case slices.Contains(pairing.Games, one.Game):
		case one.ID == pairing.LeftOut.ID:
			p.odd = append(p.odd, one.ID)
		case one.Game != 0:
			p.busy = append(p.busy, one.ID)
		default:
			p.away = append(p.away, one.ID)
		}
	}
}

// paired tells of the pairing that the address names, if that was the latest.
func (v *teacherVisit) paired(labels classroom.Labels) []string {
	latest := &v.server.latestPairing
	latest.mutex.Lock()
	defer latest.mutex.Unlock()
	if latest.class != v.class.ID || latest.press != v.r.URL.Query().Get("paired") {
		return nil
	}
	listOf := func(pupils []profile.ID) string {
		var names []string
		for _, id := range pupils {
			if labels[id] != "" {
				names = append(names, labels[id])
			}
		}
		return strings.Join(names, ", ")
	}
	sentences := []string{v.Say("fixtures.paired.games", locales.Args{Number: latest.games})}
	if names := listOf(latest.odd); names != "" {
		sentences = append(sentences, v.Say("fixtures.paired.odd", locales.Args{List: names}))
	}
	if names := listOf(latest.busy); names != "" {
		sentences = append(sentences, v.Say("fixtures.paired.busy", locales.Args{List: names}))
	}
	if names := listOf(latest.away); names != "" {
		sentences = append(sentences, v.Say("fixtures.paired.away", locales.Args{List: names}))
	}
	return sentences
}
