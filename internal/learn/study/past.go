package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/review"
	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// PastGame is a game to look back at: one of the learner's own, somebody else's, or one from a file.
type PastGame struct {
	// Either kept or written is set.
	kept    *keptGame
	written *pgn.Game
	// isOthers is set for a kept game that an onlooker is shown.
	isOthers bool
	// fault says why a written game could be read only in part, and is nil for any other.
	fault func(present.Presenter) string
}

// GameOfFile takes the moves of a game as far as they could be read, and the fault that stopped the reading, if any.
func GameOfFile(written *pgn.Game, fault func(present.Presenter) string) PastGame {
	return PastGame{written: written, fault: fault}
}

// IsFromFile reports whether the game came from [GameOfFile].
func (g PastGame) IsFromFile() bool { return g.written != nil }

// End is the position after the last move, with the stars that a mini-game has left.
func (g PastGame) End() (position rules.Position, stars rules.Bitboard) {
	if g.written != nil {
		return g.written.Positions()[len(g.written.Moves)], 0
	}
	played := game.Replay(g.kept.Record)
	return *played.Board().Position(), played.Race().Left
}

// HasGames reports whether the learner has ever played.
func (l *Learner) HasGames() bool {
	if l.latestGame() != nil {
		return true
	}
	games, _ := l.store.Games(l.Who().ID, 1) // latestGame has noted any trouble
	return len(games) > 0
}

// Games lists the learner's games, finished or not, the latest first.
func (l *Learner) Games() []PastGame { return l.latestGames(math.MaxInt) }

// latestGames takes up to so many from the store, and any that are waiting to be saved.
func (l *Learner) latestGames(most int) (games []PastGame) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.trouble = cmp.Or(l.followReplacement(), l.trouble)
	stored, err := l.store.Games(l.who.ID, most)
	l.trouble = cmp.Or(err, l.trouble)
	isWaiting := map[string]bool{}
	for _, kept := range slices.Backward(l.unsaved.games) {
		games = append(games, PastGame{kept: &keptGame{Record: kept.Record, side: kept.side}})
		isWaiting[kept.identity()] = true
	}
	for _, record := range slices.Backward(stored) {
		if kept := l.asKept(record); !isWaiting[kept.identity()] {
			games = append(games, PastGame{kept: kept})
		}
	}
	return games
}

// identity tells games apart without their ids, which a restored backup changes.
func (k *keptGame) identity() string {
	var began time.Time
	if len(k.Inputs) > 0 {
		began = k.Inputs[0].At
	}
	return fmt.Sprint(k.Seed, "@", began.UnixMilli())
}

// Side returns the learner's, or false for a game that they did not play.
func (g PastGame) Side() (side rules.Color, isOwn bool) { return g.sides()[0], g.isOwn() }

func (g PastGame) isOwn() bool { return g.kept != nil && !g.isOthers }

// Ended is when the last input was given. It is the zero time if that is not known.
func (g PastGame) Ended() time.Time { return g.Record().LastPlayed() }

// Start is the first position.
func (g PastGame) Start() rules.Position {
	if g.kept != nil {
		return g.kept.Start
	}
	return g.written.Start
}

// Plies are the moves that stand.
func (g PastGame) Plies() []review.Ply {
	if g.kept != nil {
		return review.PliesOf(g.kept.FirstPosition(), game.Replay(g.kept.Record).Board().Moves())
	}
	positions := g.written.Positions()
	plies := make([]review.Ply, len(g.written.Moves))
	for i := range plies {
		before, m := &positions[i], g.written.Moves[i].Move
		if m != rules.NoMove {
			before = exercise.MoversTurn(before, before.At(m.From()))
		}
		plies[i] = review.Ply{Before: *before, Move: m}
	}
	return plies
}

// Outcome is who won. A mate or a stalemate on the board overrules what a file says.
func (g PastGame) Outcome() game.Outcome {
	if g.kept != nil {
		return g.kept.Result.Outcome
	}
	positions := g.written.Positions()
	switch end := &positions[len(positions)-1]; {
	case end.IsCheckmate() && end.Turn() == rules.White:
		return game.BlackWon
	case end.IsCheckmate():
		return game.WhiteWon
	case end.IsStalemate():
		return game.Drawn
	}
	outcome := game.Outcome(g.written.Tag("Result"))
	if slices.Contains([]game.Outcome{game.WhiteWon, game.BlackWon, game.Drawn}, outcome) {
		return outcome
	}
	return game.Unfinished
}

// Tag is "" for a game of the learner's own, and where a file has only question marks.
func (g PastGame) Tag(name string) string {
	if g.written == nil {
		return ""
	}
	return textfile.Excerpt(strings.TrimRight(g.written.Tag(name), "?. "))
}

// comment is what a file says after so many moves.
func (g PastGame) comment(played int) string {
	switch {
	case g.written == nil:
		return ""
	case played == 0:
		return textfile.OneLine(g.written.Comment)
	}
	return textfile.OneLine(g.written.Moves[played-1].Comment)
}

// drawing is what a file marks on the board after so many moves.
func (g PastGame) drawing(played int) (marks rules.Bitboard, arrows []lessons.Arrow) {
	if g.written == nil {
		return 0, nil
	}
	drawn := g.written.Drawing
	if played > 0 {
		drawn = g.written.Moves[played-1].Drawing
	}
	for _, arrow := range drawn.Arrows {
		arrows = append(arrows, lessons.Arrow{From: arrow[0], To: arrow[1]})
	}
	return drawn.Marks, arrows
}

// Mini is the zero Mini for a game of chess.
func (g PastGame) Mini() game.Mini {
	if g.kept == nil {
		return game.Mini{}
	}
	return g.kept.Mini
}

// sides are those that were played at this screen by people, the learner's first.
func (g PastGame) sides() []rules.Color {
	if g.kept == nil {
		return []rules.Color{rules.White, rules.Black}
	}
	if computer, playing := g.kept.Computer(); playing {
		return []rules.Color{computer.Other()}
	}
	if g.kept.Apart && g.isOwn() {
		return []rules.Color{g.kept.side}
	}
	return []rules.Color{g.kept.side, g.kept.side.Other()}
}

// Title says who played.
func (g PastGame) Title(p present.Presenter) string {
	if g.isOthers {
		return p.BothNames(g.kept.Match)
	}
	if g.kept != nil {
		return p.GameTitle(g.kept.Match)
	}
	white, black := g.Tag("White"), g.Tag("Black")
	if white == "" && black == "" {
		return cmp.Or(g.Tag("Event"), p.Text("review.from-file"))
	}
	return p.Say("review.players", locales.Args{Name: cmp.Or(white, "?"), Value: cmp.Or(black, "?")})
}

// Label names the game in a list: who played, and how it ended.
func (g PastGame) Label(p present.Presenter) string {
	return p.Say("review.listed", locales.Args{Title: g.Title(p), Value: g.Ending(p)})
}

// Ending is how the game ended, in a few words.
func (g PastGame) Ending(p present.Presenter) string {
	played := g.Record()
	if played.Result.Reason == game.Abandoned {
		return p.Text("clock.outcome-abandoned")
	}
	return p.OutcomeLabel(played.Match, g.Outcome())
}

// Day names the day of the game, or is "" if that is not known.
func (g PastGame) Day(p present.Presenter) string {
	day := g.Ended()
	if g.written != nil {
		day, _ = time.Parse("2006.01.02", g.Tag("Date")) // a date that is partly unknown is left out
	}
	if day.IsZero() {
		return ""
	}
	return p.Say("review.day", locales.Args{Date: day})
}

// result says who won: warmly if the learner played, and otherwise plainly.
func (g PastGame) result(p present.Presenter) string {
	if g.isOthers {
		return p.ResultFor(g.kept.Match, g.kept.Result)
	}
	if g.kept != nil && g.kept.Result.IsOver() {
		return p.WarmResult(g.kept.Match, g.kept.Result)
	}
	if g.fault != nil {
		return p.Text("review.faulty") + " " + g.fault(p)
	}
	return p.PlainResult(g.Outcome())
}
