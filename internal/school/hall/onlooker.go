package hall

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
)

// AnyClass asks for the games of the whole school.
const AnyClass roster.ClassID = 0

// lull is how long a game at one tablet counts as under way after its last move. Nothing ends one that is left.
const lull = 20 * time.Minute

// Watched returns any pupil's game, of any kind, as an onlooker sees it, or [ErrNoGame].
// The clock of one at a single tablet stands as it did at the last move, since only the pupil's seat has its time.
func (h *Hall) Watched(id GameID) (study.Sight, error) {
	view, err := h.View(id)
	if !errors.Is(err, ErrNoGame) {
		return view.Sight, err
	}
	record, err := h.store.Game(id)
	if errors.Is(err, game.ErrNoGame) || err == nil && record.Apart {
		return study.Sight{}, ErrNoGame
	}
	if err != nil {
		return study.Sight{}, err
	}
	sights, err := h.sightsOf([]game.Record{record})
	if err != nil {
		return study.Sight{}, err
	}
	players := sights[0].Game.Match().Players
	if !slices.ContainsFunc(players[:], func(player game.Player) bool { return player.Name != "" }) {
		return study.Sight{}, ErrNoGame // its player is in no class
	}
	return sights[0], nil
}

// sightsOf names the players of stored games as the class list does.
func (h *Hall) sightsOf(records []game.Record) ([]study.Sight, error) {
	sights := make([]study.Sight, len(records))
	for i, record := range records {
		sights[i] = study.Sight{ID: record.ID, Game: game.Replay(record), Pause: study.Waiting}
	}
	if err := h.enter(); err != nil {
		return nil, err
	}
	defer h.mutex.Unlock()
	for i, record := range records {
		var names [2]string
		for side, player := range record.Players {
			names[side] = h.roll.people[profile.ID(player.Learner)].Name
		}
		sights[i].Game = sights[i].Game.Recast(names, record.Coach)
	}
	return sights, nil
}

// Going lists the games of every kind that a class is playing: those between two tablets
// first, and each kind in the order in which they began.
func (h *Hall) Going(class roster.ClassID) ([]study.Sight, error) {
	shared, err := h.UnderWay(class)
	if err != nil {
		return nil, err
	}
	records, err := h.store.GamesGoingAtOneScreen(class, h.now().Add(-lull))
	if err != nil {
		return nil, err
	}
	slices.SortFunc(records, func(a, b game.Record) int { return cmp.Compare(a.ID, b.ID) })
	var going []study.Sight
	for _, view := range shared {
		going = append(going, view.Sight)
	}
	atOneTablet, err := h.sightsOf(records)
	return append(going, atOneTablet...), err
}

// CountFinished counts the finished games in which a class had a player.
func (h *Hall) CountFinished(class roster.ClassID) (int, error) {
	return h.store.CountFinishedGames(class)
}

// Finished lists some of those, the latest first. first and end are as in a slice of them all.
func (h *Hall) Finished(class roster.ClassID, first, end int) ([]study.Sight, error) {
	records, err := h.store.FinishedGames(class, first, end-first)
	if err != nil {
		return nil, err
	}
	slices.Reverse(records)
	return h.sightsOf(records)
}
