package present

import (
	"slices"

	"ficheall/locales"
	"ficheall/rules"
)

// Stake is a way to give up a game, or to throw one away.
type Stake string

// The stakes. Each has its messages in confirm.toml.
const (
	Resigning             Stake = "resign"
	ClaimingDraw          Stake = "claim-draw"
	OfferingDraw          Stake = "offer-draw"
	OfferingClassmateDraw Stake = "offer-classmate-draw"
	StartingAgain         Stake = "again"
	ReplacingGame         Stake = "new-game"
	LeavingUnsaved        Stake = "leave"
)

// Confirmation is what is asked before a game is given up. A front end offers No first,
// as the answer that Enter gives, and does not put Yes under the pointer that led to it.
type Confirmation struct {
	Stake Stake
	// Side is who would resign. It is named only if SharesScreen, as two friends do.
	Side         rules.Color
	SharesScreen bool
}

// Question says what would happen, and asks whether that is wanted.
func (c *Confirmation) Question(p Presenter) string { return c.say(p, "confirm.question.") }

// No is the answer that keeps the game.
func (c *Confirmation) No(p Presenter) string {
	if c.Stake == LeavingUnsaved {
		return p.Text("confirm.stay")
	}
	return p.Text("confirm.play-on")
}

// Yes is the answer that gives it up.
func (c *Confirmation) Yes(p Presenter) string {
	if c.Stake == Resigning && !c.SharesScreen {
		return p.Text("confirm.i-resign")
	}
	return c.say(p, "confirm.yes.")
}

func (c *Confirmation) say(p Presenter, family locales.ID) string {
	return p.Say(family+locales.ID(c.Stake), locales.Args{Side: c.Side})
}

// MeansYes reports whether a typed line says yes to a [Confirmation].
func (p Presenter) MeansYes(text string) bool {
	return slices.Contains(p.Words("word.answer.agree"), plainAnswer(text))
}

// MeansNo reports whether a typed line says no to a [Confirmation].
func (p Presenter) MeansNo(text string) bool {
	return slices.Contains(p.Words("word.answer.play-on"), plainAnswer(text))
}
