package present

import (
	"strings"

	"ficheall/internal/chess/game"
	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/review"
	"ficheall/locales"
	"ficheall/rules"
)

func winnerOf(outcome game.Outcome) rules.Color {
	if outcome == game.BlackWon {
		return rules.Black
	}
	return rules.White
}

// WarmResult tells the people at the screen how their game ended.
func (p Presenter) WarmResult(match game.Match, result game.Result) string {
	if result.Reason == game.Abandoned {
		return p.WhyItEnded(result)
	}
	return strings.TrimSpace(p.WhyItEnded(result) + " " + p.whoWon(match, result))
}

func (p Presenter) whoWon(match game.Match, result game.Result) string {
	computer, againstComputer := match.Computer()
	winner := winnerOf(result.Outcome)
	switch {
	case !againstComputer && result.Outcome == game.Drawn:
		return p.Text("review.result.friends-drew")
	case match.Players[winner].Name != "" && match.Apart:
		return p.Say("clock.won-by", locales.Args{Name: match.Players[winner].Name})
	case !againstComputer:
		return p.Say("review.result.friend-won", locales.Args{Side: winner})
	case result.Outcome == game.Drawn:
		return p.Text("review.result.drew")
	case winner != computer:
		return p.Text("review.result.won")
	case result.Reason == game.Resignation || result.Reason == game.Timeout:
		return p.Text("review.result.resigned")
	}
	return p.Text("review.result.lost")
}

// ResultRemark is [Presenter.WarmResult], in a glad tone if a person has won.
func (p Presenter) ResultRemark(match game.Match, result game.Result) Remark {
	remark := Remark{Tone: exercise.Noted, Text: p.WarmResult(match, result)}
	winner := winnerOf(result.Outcome)
	if result.Outcome == game.WinFor(winner) && !match.Players[winner].IsComputer() {
		remark.Tone = exercise.Solved
	}
	return remark
}

// PlainResult tells how a game ended to someone who may not have played in it.
func (p Presenter) PlainResult(outcome game.Outcome) string {
	switch outcome {
	case game.WhiteWon:
		return p.Text("replay.result.white")
	case game.BlackWon:
		return p.Text("replay.result.black")
	case game.Drawn:
		return p.Text("replay.result.draw")
	}
	return p.Text("review.result.unfinished")
}

// OutcomeLabel is how a game ended, in a few words for a list.
func (p Presenter) OutcomeLabel(match game.Match, outcome game.Outcome) string {
	computer, againstComputer := match.Computer()
	switch {
	case outcome == game.Unfinished:
		return p.Text("review.outcome.unfinished")
	case outcome == game.Drawn:
		return p.Text("review.outcome.drawn")
	case match.Players[winnerOf(outcome)].Name != "" && match.Apart:
		return p.Say("clock.outcome-won-by", locales.Args{Name: match.Players[winnerOf(outcome)].Name})
	case !againstComputer:
		return p.Say("review.outcome.side-won", locales.Args{Side: winnerOf(outcome)})
	case winnerOf(outcome) == computer:
		return p.Text("review.outcome.lost")
	}
	return p.Text("review.outcome.won")
}

// Praise is "" if there is nothing true to say.
func (p Presenter) Praise(praise *review.Praise) string {
	switch {
	case praise.Merit == review.NoMerit:
		return ""
	case praise.Merit <= review.Developed && praise.Sound == praise.Moves:
		return p.Text("review.praise.faultless")
	case praise.Merit <= review.Developed && 2*praise.Sound > praise.Moves: // a low count is no praise
		return p.Say("review.praise.sound", locales.Args{Number: praise.Sound, Total: praise.Moves})
	}
	before, m := &praise.Ply.Before, praise.Ply.Move
	args := moveArgs(before, m)
	args.Number = before.MoveNumber()
	switch praise.Merit {
	case review.SoundMoves:
		return ""
	case review.Developed:
		return p.Say("review.praise.moved", args)
	case review.GaveMate:
		return p.Say("review.praise.mate", args)
	case review.Promoted:
		return p.Say("review.praise.promoted", args)
	case review.Castled:
		return p.Say("review.praise.castled", args)
	}
	args.Other = placed(before, before.Captured(m))
	return p.Say("review.praise.took", args)
}

// recall says which move was played in the game. It is the learner's own, or else a side's.
func (p Presenter) recall(poor *judge.Judgement, isOwn bool) string {
	args := moveArgs(&poor.Before, poor.Move)
	args.Number, args.Side = poor.Before.MoveNumber(), poor.Before.Turn()
	if isOwn {
		return p.Say("review.you-moved", args)
	}
	return p.Say("review.side-moved", args)
}

// MomentScreen asks for a better move than a poor one.
func (p Presenter) MomentScreen(state *exercise.State, events []exercise.Event, poor *judge.Judgement, isOwn bool) Screen {
	screen := p.ScreenWith(state, events, func(p Presenter) string {
		return p.recall(poor, isOwn) + "\n\n" + p.Text("review.find-better")
	})
	if len(events) == 0 {
		// The piece is not marked as the mover, since the better move may be another's.
		from, to := poor.Move.From(), poor.Move.To()
		screen.Board.mark(Marked, from.Bitboard()|to.Bitboard())
		screen.Board.Arrows = []Arrow{{From: from, To: to}}
	}
	return screen
}

// CauseScreen plays a poor move out on the board, and gives the whole reason against it.
func (p Presenter) CauseScreen(state *exercise.State, poor *judge.Judgement, isOwn bool) Screen {
	screen := p.ScreenWith(state, []exercise.Event{exercise.Poor(exercise.Warned, poor)}, func(p Presenter) string {
		return p.recall(poor, isOwn) + "\n\n" + p.Text("review.why")
	})
	p.Letters = state.Letters
	screen.Remarks = []Remark{{Tone: exercise.Warned, Text: p.Cause(poor)}}
	return screen
}
