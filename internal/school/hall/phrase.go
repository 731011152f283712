package hall

import (
	"slices"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/locales"
	"ficheall/rules"
)

// Phrase is one of the things that the course teaches a child to say at the board. Nothing else can be said.
type Phrase string

// The phrases. Each has a message of the same name in hall.toml.
const (
	GoodLuck        Phrase = "good-luck"
	YourTurn        Phrase = "your-turn"
	Check           Phrase = "check"
	Checkmate       Phrase = "checkmate"
	Congratulations Phrase = "congratulations"
	WellPlayed      Phrase = "well-played"
	Thanks          Phrase = "thanks"
)

var phrases = []Phrase{GoodLuck, Check, YourTurn, Checkmate, Congratulations, WellPlayed, Thanks}

const (
	// breath is the least time between two phrases of one player's.
	breath = 2 * time.Second
	// openingPlies is for how long a game has only just begun.
	openingPlies = 4
)

// Text is the phrase in Irish. In English it has its meaning after it.
func (f Phrase) Text(p present.Presenter) string {
	return p.Text(locales.ID("hall.phrase." + string(f)))
}

func (f Phrase) isTrue(g *game.Game, speaker rules.Color) bool {
	result := g.Result()
	isOthersTurn := !result.IsOver() && g.Turn() != speaker
	switch f {
	case GoodLuck:
		return !result.IsOver() && len(g.Board().Moves()) < openingPlies
	case YourTurn:
		return isOthersTurn
	case Check:
		return isOthersTurn && g.Board().Position().Checkers() != 0
	case Checkmate:
		return result == game.Result{Outcome: game.WinFor(speaker), Reason: game.Reason(rules.Checkmate)}
	case Congratulations:
		return result.Outcome == game.WinFor(speaker.Other())
	case WellPlayed, Thanks:
		return result.IsOver()
	}
	return false
}

// talk is what one player has said that is still true.
type talk struct {
	latest Phrase
	said   []Phrase
	// quietUntil is an uptime.
	quietUntil time.Duration
}

func (t *table) phrasesFor(side rules.Color) []Phrase {
	return slices.DeleteFunc(slices.Clone(phrases), func(f Phrase) bool {
		return !f.isTrue(t.game, side) || slices.Contains(t.talk[side].said, f)
	})
}

// hushUntrue follows an input.
func (t *table) hushUntrue() {
	for side := range t.talk {
		talk := &t.talk[side]
		talk.said = slices.DeleteFunc(talk.said, func(f Phrase) bool { return !f.isTrue(t.game, rules.Color(side)) })
		if !slices.Contains(talk.said, talk.latest) {
			talk.latest = ""
		}
	}
}

// Say shows a phrase to a pupil's opponent. One that is not among [View.MaySay], or that
// comes hard on the heels of another, is [ErrNotNow]. Saying the same again does nothing.
func (h *Hall) Say(pupil profile.ID, id GameID, phrase Phrase) error {
	t, side, err := h.findOwn(pupil, id)
	if err == nil {
		err = h.enter()
	}
	if err != nil {
		return err
	}
	defer h.mutex.Unlock()
	talk := &t.talk[side]
	switch {
	case slices.Contains(talk.said, phrase):
		return nil
	case !slices.Contains(h.viewOf(t).MaySay[side], phrase) || h.awake() < talk.quietUntil:
		return ErrNotNow
	}
	talk.latest, talk.said, talk.quietUntil = phrase, append(talk.said, phrase), h.awake()+breath
	h.tellTable(t)
	return nil
}
