package play

import (
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

// drawNews tells of what comes of an offer or a claim of a draw.
var drawNews = map[game.Action]exercise.Code{
	game.AcceptDraw:  exercise.DrawAgreed,
	game.DeclineDraw: exercise.DrawDeclined,
	game.ClaimDraw:   exercise.DrawClaimed,
}

// News tells one of two players who are apart what has happened since they last saw their
// game. With nil for that, it tells of the latest input.
func News(before, now *game.Game, side rules.Color) (events []exercise.Event) {
	inputs := now.Inputs()
	if len(inputs) == 0 {
		return nil
	}
	unseen := inputs[len(inputs)-1:]
	if before != nil && len(before.Inputs()) < len(inputs) {
		unseen = inputs[len(before.Inputs()):]
	}
	for _, in := range slices.Backward(unseen) {
		if in.Action == game.Move {
			events = LastMove(now, kindOfMove(in.By == side))
			break
		}
	}
	if !now.Result().IsOver() || now.Result().Reason == game.Reason(now.Board().Status()) {
		events = append(events, Standing(now)...)
	}
	latest := inputs[len(inputs)-1]
	if by, isOffered := now.OfferedBy(); isOffered {
		return append(events, about(by, exercise.DrawOffered)...)
	}
	if code, isAboutDraw := drawNews[latest.Action]; isAboutDraw {
		events = append(events, about(latest.By, code)...)
	}
	return events
}

func kindOfMove(isOwn bool) exercise.Kind {
	if isOwn {
		return exercise.Played
	}
	return exercise.Replied
}

// AnswerToOffer reads one of the options of [AskAboutDraw], or else returns the events that ask again.
func AnswerToOffer(option int) (answer game.Action, instead []exercise.Event) {
	switch option {
	case agree:
		return game.AcceptDraw, nil
	case playOn:
		return game.DeclineDraw, nil
	}
	return "", noted(exercise.WantOption)
}
