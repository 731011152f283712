package present

import (
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/locales"
	"ficheall/rules"
)

// Remark is a sentence or two for the learner.
type Remark struct {
	Tone exercise.Kind
	Text string
	// Markdown is set for a lesson's own words; the rest is plain text.
	Markdown bool
	// Spoken, if it is set, takes the place of Text for a learner who cannot see the board.
	Spoken string
}

// Tell words events.
func (p Presenter) Tell(events ...exercise.Event) (remarks []Remark) {
	for i := range events {
		switch ev := &events[i]; ev.Code {
		case exercise.Authored:
			remarks = append(remarks, Remark{Tone: ev.Kind, Text: p.Authored(ev.Text), Markdown: true})
		case exercise.Explained:
			remarks = append(remarks, p.explain(ev)...)
		case exercise.PoorMove:
			remarks = append(remarks, Remark{Tone: ev.Kind, Text: p.objection(ev)})
		default:
			remark := Remark{Tone: ev.Kind, Text: p.sentence(ev), Markdown: ev.Option != nil}
			remarks = append(remarks, p.pointing(remark, ev))
		}
	}
	return remarks
}

// objection tells what follows a poor move as if it were played, even to "the game is a draw".
// So a refusal ends by showing that the move was not.
func (p Presenter) objection(ev *exercise.Event) string {
	reason := p.Nudge(ev.Judgement)
	if ev.Kind != exercise.Wrong || ev.Judgement.Cause.IsMiss() {
		return reason
	}
	return reason + " " + p.Text("event.try-another")
}

// Aside words events as one plain remark.
func (p Presenter) Aside(events []exercise.Event) Remark {
	var sentences []string
	for _, remark := range p.Tell(events...) {
		sentences = append(sentences, remark.Text)
	}
	return Remark{Tone: exercise.Noted, Text: strings.Join(sentences, " ")}
}

// standing tells the state of a game, and names the pieces that give check.
func (p Presenter) standing(status rules.Status, position *rules.Position) string {
	args := locales.Args{Side: position.Turn(), Other: placed(position, position.King(position.Turn())), Pieces: placedOn(position, position.Checkers())}
	switch status {
	case rules.Checkmate:
		return p.Say("status.mated-by", args) + " " + p.Status(status, args.Side)
	case rules.Check:
		return p.Status(status, args.Side) + " " + p.Say("status.checked-by", args)
	}
	return p.StatusIn(status, position)
}

// Status tells the state of a game in which it is a side's turn.
func (p Presenter) Status(status rules.Status, turn rules.Color) string {
	return p.Say(locales.ID("status."+string(status)), locales.Args{Side: turn})
}

// promotionSentences name the new piece as well.
var promotionSentences = map[exercise.Code]locales.ID{
	exercise.HintMove: "event.hint-move-promotes", exercise.WroteOther: "event.wrote-other-promotes",
}

func (p Presenter) sentence(ev *exercise.Event) string {
	id := locales.ID("event." + string(ev.Code))
	args := locales.Args{
		Piece: locales.Placed(ev.Piece), Other: locales.Placed(ev.Other), Square: ev.Square, Squares: ev.Squares, Count: ev.Count,
		Side: ev.Side,
	}
	if len(ev.Line) > 0 {
		args.Move = ev.Before.SAN(ev.Line[0], p.Letters)
	}
	switch ev.Code {
	case exercise.HintTheme:
		id = locales.ID("theme.hint." + string(ev.Theme))
	case exercise.Defended:
		if after := ev.Before.Play(ev.Line[0]); after.Captured(ev.Line[1]) != rules.NoSquare {
			id = "event.defended-takes"
		}
	case exercise.GameStands:
		return p.standing(ev.Status, ev.Before)
	case exercise.HintFile:
		args.Value = fileName(ev.Square)
	case exercise.HintNot, exercise.HintOption:
		args.Value = p.optionText(ev.Before, *ev.Option)
	case exercise.UseLetter:
		args.Value = p.Letters.Of(ev.Piece.Piece.Kind())
	}
	if promoting, ok := promotionSentences[ev.Code]; ok && ev.Line[0].Promotion() != rules.NoKind {
		id, args = promoting, moveArgs(ev.Before, ev.Line[0])
	}
	return p.Say(id, args) + p.notationAfter(ev)
}

// notationAfter gives a move of a real game in brackets after its sentence.
func (p Presenter) notationAfter(ev *exercise.Event) string {
	switch {
	case len(ev.Line) == 0 || p.BeforeNotation || ev.Before.IsTeaching():
	case len(ev.Line) == 2:
		after := ev.Before.Play(ev.Line[0])
		return " (" + after.SAN(ev.Line[1], p.Letters) + ")"
	case standsOnBoard(ev):
		return " (" + ev.Before.SAN(ev.Line[0], p.Letters) + ")"
	}
	return ""
}

func standsOnBoard(ev *exercise.Event) bool {
	return len(ev.Line) > 0 && (ev.Kind == exercise.Played || ev.Kind == exercise.Replied || ev.Kind == exercise.Revealed)
}

// Mark shows on the board what events speak of.
func (b *Board) Mark(events ...exercise.Event) {
	for i := range events {
		switch ev := &events[i]; {
		case ev.Code == exercise.Explained:
			b.markVerdict(ev)
		case ev.Code == exercise.CanGo || ev.Code == exercise.CannotGo:
			b.mark(Mover, ev.Piece.Square.Bitboard())
			b.mark(Reach, ev.Squares)
		case standsOnBoard(ev) || ev.Kind == exercise.Right || ev.Code == exercise.HintWritten:
		case len(ev.Line) > 0:
			b.markLine(ev)
		case ev.Kind == exercise.Wrong:
			b.mark(Tried, ev.Squares)
			b.Refused |= ev.Squares
		default:
			b.mark(Marked, ev.Squares)
		}
	}
}

// markLine shows a move that was not played, and the reply that answers it.
func (b *Board) markLine(ev *exercise.Event) {
	if ev.Kind == exercise.Wrong {
		b.Refused |= ev.Line[0].To().Bitboard()
	}
	b.drawArrows(ev.Arrows)
	b.mark(Marked, ev.Squares)
	if ev.Code == exercise.PoorMove {
		b.MarkCause(ev.Judgement)
		return
	}
	b.markMove(ev.Line[0].From(), ev.Line[0].To())
	if len(ev.Line) > 1 {
		b.markAttack(ev.Line[1].From(), ev.Line[1].To())
	}
}

// frames plays out the moves of events, one board to a move.
func frames(events []exercise.Event, view rules.Color, stars rules.Bitboard) (boards []Board) {
	for i := range events {
		ev := &events[i]
		if !standsOnBoard(ev) && (ev.Kind != exercise.Wrong && ev.Kind != exercise.Warned || len(ev.Line) == 0) {
			continue
		}
		position := *ev.Before
		for j, m := range ev.Line {
			position = position.Play(m)
			board := BoardOf(&position, view, m)
			if ev.Kind == exercise.Revealed {
				stars &^= m.To().Bitboard()
			}
			board.mark(Star, stars)
			board.Arrows = []Arrow{{From: m.From(), To: m.To(), Attack: j%2 == 1}}
			boards = append(boards, board)
		}
	}
	return boards
}
