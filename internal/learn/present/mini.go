package present

import (
	"ficheall/internal/chess/game"
	"ficheall/internal/chess/starrace"
	"ficheall/locales"
	"ficheall/rules"
)

var miniTitles = map[string]locales.ID{
	"pawns": "mini.name.pawns", "queen": "mini.name.queen",
	"rooks": "mini.name.rooks", "bishops": "mini.name.bishops", "knights": "mini.name.knights",
}

// MiniTitle names a mini-game. One that only a later release knows is just a mini-game.
func (p Presenter) MiniTitle(mini game.Mini) string {
	if title, isKnown := miniTitles[mini.Name]; isKnown {
		return p.Text(title)
	}
	return p.Text("mini.name.unknown")
}

// MiniSwitch is the line of a menu that leads to the choice of a mini-game.
func (p Presenter) MiniSwitch(mini game.Mini) string {
	if mini.IsSet() {
		return p.Text("mini.change")
	}
	return p.Text("mini.choose")
}

// MiniRule says in one sentence how a mini-game is won.
func (p Presenter) MiniRule(mini game.Mini, start rules.Position) string {
	switch {
	case mini.Goal == game.CollectStars:
		race := starrace.Race{Left: mini.Stars}
		return p.Say("mini.rule.stars", locales.Args{Number: race.ToWin()})
	case start.Pieces(rules.White, rules.Pawn) == 0:
		return p.Text("mini.rule.queen")
	}
	return p.Text("mini.rule.pawns")
}

func (p Presenter) starTally(race *starrace.Race) string {
	return p.Say("mini.tally", locales.Args{Number: race.Collected[rules.White], Total: race.Collected[rules.Black]})
}
