package present

import (
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/chess/engine"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

func opponentNameID(o engine.Opponent) locales.ID { return locales.ID("opponent.name." + o.ID()) }

// OpponentName returns an opponent's name alone.
func (p Presenter) OpponentName(o engine.Opponent) string { return p.Text(opponentNameID(o)) }

// OpponentTitle returns an opponent's name, with its level if it is one.
func (p Presenter) OpponentTitle(o engine.Opponent) string {
	if !o.IsLevel() {
		return p.OpponentName(o)
	}
	number := int(o.Level())
	level := p.Say("play.level", locales.Args{Number: number, Name: p.Text(locales.ID("play.levels." + strconv.Itoa(number)))})
	return p.Say("opponent.with-level", locales.Args{Name: p.OpponentName(o), Title: level})
}

// OpponentInPGN names an opponent as a player of a saved game.
func (p Presenter) OpponentInPGN(o engine.Opponent) string {
	if o.IsLevel() {
		return p.Say("play.computer", locales.Args{Number: int(o.Level())})
	}
	return p.Say("opponent.in-pgn", locales.Args{Name: p.OpponentName(o)})
}

// bareIrishNames are the nouns as a dictionary has them, where the article changes them
// or the name goes on. They are promised, whatever a pack calls the opponents.
var bareIrishNames = map[engine.Opponent]string{
	engine.Hedgehog: "grainneog", engine.Squirrel: "iora", engine.Owl: "ulchabhan", engine.Eagle: "iolar", engine.Salmon: "bradan",
}

// MeansOpponent reports whether text names an opponent in either language, with or
// without the article.
func (p Presenter) MeansOpponent(o engine.Opponent, text string) bool {
	typed := withoutArticle(textfile.Fold(text))
	isTyped := func(name string) bool { return typed != "" && withoutArticle(name) == typed }
	return slices.ContainsFunc(append(p.Words(opponentNameID(o)), o.ID(), bareIrishNames[o]), isTyped)
}

func withoutArticle(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(name, "an "), "the ")
}
