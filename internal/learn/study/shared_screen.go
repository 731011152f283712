package study

import (
	"errors"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/storage"
	"ficheall/locales"
	"ficheall/rules"
)

// refusalWords has the message for each refusal that is not the store's.
var refusalWords = map[error]locales.ID{
	game.ErrNotYourTurn:   "shared.refused.not-your-turn",
	game.ErrOfferWaiting:  "shared.refused.offer-waiting",
	game.ErrOfferRepeated: "shared.refused.offer-repeated",
	game.ErrTooEarly:      "event.draw-too-early",
	errNoHints:            "shared.refused.no-hints",
	errNoTakeBack:         "shared.refused.no-take-back",
}

// Screen is part of [Activity].
func (g *SharedGame) Screen(p present.Presenter) present.Screen {
	state, played := g.State(), g.named()
	screen := p.GameScreen(played, &state, g.events, g.sight.Running)
	g.sight.holdClocks(screen.Seats)
	if g.isSeen {
		screen.Frames = nil
	}
	if g.isOffered() {
		screen.Question = p.Text("shared.accept-draw")
	}
	screen.Cheer = g.cheer.worded(p, g.learner.library)
	screen.Facts = append(g.facts(p), p.MiniFacts(played)...)
	screen.Remarks = append(g.remarks(p, played), screen.Remarks...)
	if played.Result().Outcome == game.WinFor(g.side.Other()) {
		soften(screen.Remarks)
	}
	return screen
}

// soften keeps the fanfare for the winner's screen.
func soften(remarks []present.Remark) {
	for i := range remarks {
		if remarks[i].Tone == exercise.Solved {
			remarks[i].Tone = exercise.Noted
		}
	}
}

func (g *SharedGame) facts(p present.Presenter) (facts []string) {
	switch {
	case !g.isOpen():
		return nil
	case g.hasTurn():
		facts = append(facts, p.Text("shared.your-turn"))
	default:
		facts = append(facts, p.Text("shared.their-turn"))
	}
	if g.hasOffer() && g.hand.IsAsking() {
		facts = append(facts, p.Say("event.draw-offered", locales.Args{Side: g.side.Other()}))
	}
	if _, isTimed := g.Played().Running(); isTimed && g.sight.Pause != NoPause {
		facts = append(facts, p.Text("shared.clock-stopped"))
	}
	return facts
}

// remarks are those that no event gives.
func (g *SharedGame) remarks(p present.Presenter, played *game.Game) []present.Remark {
	remark := present.Remark{Tone: exercise.Noted}
	inputs, result := played.Inputs(), played.Result()
	switch {
	case g.sight.Pause == GamesOff:
		remark.Text = p.Text("shared.games-off")
	case g.refusal != nil && !errors.Is(g.refusal, ErrGamesOff):
		remark.Text = wordRefusal(p, g.refusal)
	case result.Reason == game.Resignation:
		remark.Text = wordResignation(p, inputs[len(inputs)-1].By, result)
	default:
		return nil
	}
	return []present.Remark{remark}
}

func wordRefusal(p present.Presenter, refusal error) string {
	for known, id := range refusalWords {
		if errors.Is(refusal, known) {
			return p.Text(id)
		}
	}
	if storage.ProblemOf(refusal) != "" {
		return p.Text("shared.refused.not-saved") // the teacher's pages say why
	}
	return p.Text("shared.refused.try-again")
}

func wordResignation(p present.Presenter, by rules.Color, result game.Result) string {
	if result.Outcome == game.Drawn {
		return p.Say("shared.resigned-drawn", locales.Args{Side: by})
	}
	return p.Say("shared.resigned", locales.Args{Side: by})
}
