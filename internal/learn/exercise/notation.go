package exercise

import (
	"context"
	"regexp"
	"strings"

	"ficheall/rules"
)

// followTask is playing a move that the step gives in notation.
type followTask struct{}

var twoSquares = regexp.MustCompile(`(?i)[a-h][1-8].*[a-h][1-8]`)

func (followTask) show(_ *Exercise, s *State) { s.Expects = AMove }

func (followTask) next(_ context.Context, e *Exercise) (Input, error) { return Moved(e.step.Move), nil }

func (followTask) answer(_ context.Context, e *Exercise, in Input) []Event {
	answersQuestion := e.pending.question != "" || e.selected != rules.NoSquare
	verdict, instead := e.legalMove(in)
	switch {
	case instead != nil:
		return instead
	case verdict.Move != e.step.Move:
		return []Event{moveEvent(Wrong, OtherMove, e.position(), verdict.Move)}
	case in.Action == Type && !twoSquares.MatchString(in.Text) && !answersQuestion:
		// Copying the notation shows nothing, but it is not wrong.
		return only(Noted, ShowIt)
	}
	return e.finish(e.play(verdict.Move), event(Solved, WellDone))
}

// writeTask is writing down a move that is shown on the board.
type writeTask struct{}

func (writeTask) show(e *Exercise, s *State) {
	s.Expects = Writing
	if !e.now.solved {
		s.Shown = e.step.Move
	}
}

func (writeTask) next(_ context.Context, e *Exercise) (Input, error) {
	return Typed(e.position().SAN(e.step.Move, e.notation.Letters)), nil
}

var leadingMoveNumber = regexp.MustCompile(`^\d+\.[.\s]*`)

func (writeTask) answer(_ context.Context, e *Exercise, in Input) []Event {
	if in.Action != Type {
		return only(Noted, WriteIt)
	}
	p, m := e.position(), e.step.Move
	text := leadingMoveNumber.ReplaceAllString(strings.TrimSpace(in.Text), "")
	verdict := e.now.game.Read(text, e.notation)
	mover := p.At(m.From())
	otherLetter := verdict.Alternative == m || verdict.To == m.To() && verdict.Piece != rules.NoPiece && verdict.Piece != mover
	switch {
	case verdict.Reason == rules.Unreadable:
		return only(Noted, HowToWrite)
	case verdict.Move != m && otherLetter && mover.Kind() != rules.Pawn:
		return []Event{moveEvent(Wrong, UseLetter, p, m)}
	case verdict.Reason == rules.PromotionNeeded:
		return only(Noted, AddPromotion)
	case verdict.Reason == rules.Ambiguous && verdict.To == m.To():
		return []Event{moveEvent(Noted, AddOrigin, p, m).withSquares(verdict.Culprits)}
	case verdict.Reason == rules.Ambiguous && p.IsCastling(m):
		return only(Noted, WriteCastle)
	case !verdict.Legal():
		return []Event{Explain(Illegal, p, verdict)}
	case verdict.Move != m:
		return []Event{moveEvent(Wrong, WroteOther, p, verdict.Move)}
	}
	if lack := e.lackInWriting(text); lack != "" {
		return []Event{moveEvent(Noted, lack, p, m)}
	}
	return e.finish(e.play(m), event(Solved, WellDone))
}

// lackInWriting says what keeps a text that means the right move from being
// notation in the step's letters. FIDE lets x, + and the origin come or go.
func (e *Exercise) lackInWriting(text string) Code {
	p, m := e.position(), e.step.Move
	kind := p.At(m.From()).Kind()
	inWords := e.now.game.Read(text, rules.Notation{Letters: e.notation.Letters}).Move != m
	switch first := strings.ToUpper(text[:1]); {
	case p.IsCastling(m):
		if !strings.ContainsAny(first, "O0") {
			return WriteCastle
		}
	case kind == rules.Pawn:
		if inWords || first == "P" {
			return PawnNoName
		}
	case inWords || first != e.notation.Letters.Of(kind) || strings.HasPrefix(strings.ToLower(text), m.From().String()):
		return UseLetter
	}
	return ""
}
