package pages

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

// aFriend stands in an address where the name of a computer opponent would.
const aFriend = "friend"

// setupQuery spells out a game that has not begun, so that its address is all that is needed to make it again.
func setupQuery(setup study.Setup) url.Values {
	query := url.Values{"with": {aFriend}, "side": {setup.Side.String()}, "coach": {strconv.FormatBool(setup.Coach)}}
	if setup.Opponent.IsComputer() {
		query.Set("with", setup.Opponent.Computer.ID())
	}
	if setup.Clock.IsSet() {
		query.Set("clock", ClockName(setup.Clock))
	}
	if setup.Mini.Name() != "" {
		query.Set("mini", setup.Mini.Name())
	}
	return query
}

// ClockName is what a form or an address calls a clock.
func ClockName(clock game.TimeControl) string {
	return fmt.Sprintf("%g-%g", clock.Base.Minutes(), clock.Increment.Seconds())
}

// ClockNamed finds one of [study.Clocks] by its [ClockName].
func ClockNamed(name string) (clock game.TimeControl, isOffered bool) {
	return findNamed(name, study.Clocks, ClockName)
}

// setupOf reads what [setupQuery] wrote, and takes only what the pages offer. The seed is a new one.
func setupOf(query url.Values) (setup study.Setup, isOffered bool) {
	setup = study.UsualSetup()
	var hasOpponent, hasSide, hasClock, hasRules bool
	var coachErr error
	setup.Opponent, hasOpponent = opponentNamed(query.Get("with"))
	setup.Side, hasSide = findNamed(query.Get("side"), []rules.Color{rules.White, rules.Black}, rules.Color.String)
	setup.Coach, coachErr = strconv.ParseBool(query.Get("coach"))
	setup.Clock, hasClock = ClockNamed(query.Get("clock"))
	setup.Mini, hasRules = study.MiniGameNamed(query.Get("mini"))
	hasClock = hasClock || query.Get("clock") == ""
	return setup, hasOpponent && hasSide && coachErr == nil && hasClock && hasRules
}

func opponentNamed(name string) (opponent game.Player, isKnown bool) {
	opponent.Computer, isKnown = findNamed(name, engine.Ladder(), engine.Opponent.ID)
	return opponent, isKnown || name == aFriend
}

func findNamed[T any](name string, offered []T, nameOf func(T) string) (found T, isOffered bool) {
	i := slices.IndexFunc(offered, func(one T) bool { return nameOf(one) == name })
	if i < 0 {
		return found, false
	}
	return offered[i], true
}

// startURL begins a game, after a question if it would take the place of an unfinished one.
func startURL(setup study.Setup) string { return startPath + "?" + setupQuery(setup).Encode() }

// unbegunURL is the address of a game that has not begun. It holds only while the learner's
// latest game has a mark, so a page that was left open cannot put another game aside unasked.
func unbegunURL(setup study.Setup, latestMark string) string {
	query := setupQuery(setup)
	query.Set("id", seedName(setup.Seed))
	query.Set("after", latestMark)
	return gamePath + "?" + query.Encode()
}

// gameURL is the address of a game that has begun. It holds while that is the learner's latest.
func gameURL(seed uint64) string { return gamePath + "?id=" + seedName(seed) }

const seedBase = 36

func seedName(seed uint64) string { return strconv.FormatUint(seed, seedBase) }

// startGame changes nothing: a game takes the place of another only with its first move.
func (v *visit) startGame() (Page, error) {
	setup, isOffered := setupOf(v.query)
	switch {
	case v.gamesAreOff():
		return Page{Redirect: gamesPath}, nil
	case !isOffered:
		return Page{}, ErrBadRequest
	}
	latest, _ := v.learner().LatestGame()
	address := unbegunURL(setup, markOf(latest.Record()))
	asked := v.learner().ConfirmNewGame()
	if asked == nil {
		return Page{Redirect: address}, nil
	}
	return v.page("new-game.html", struct {
		Chrome
		Question string
		Board    *Diagram
		Yes, No  link
	}{
		v.chrome, asked.Question(v.Presenter), DiagramOfGame(v.Presenter, latest),
		link{address, asked.Yes(v.Presenter)}, link{gameURL(latest.Record().Seed), asked.No(v.Presenter)},
	})
}
