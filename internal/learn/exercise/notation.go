package exercise

import (
	"context"
	"regexp"
	"strings"

	"ficheall/lessons"
	"ficheall/rules"
)

// followTask is playing a move that the step gives in notation.
type followTask struct{ move rules.Move }

func newFollowTask(step *lessons.Step) task { return followTask{step.Move} }

var twoSquares = regexp.MustCompile(`(?i)[a-h][1-8].*[a-h][1-8]`)

func (followTask) show(_ *track, s *State) { s.Expects = AMove }

func (t followTask) next(context.Context, *track) (Input, error) { return Moved(t.move), nil }

func (t followTask) answer(_ context.Context, at *track, in Input) []Event {
	answersQuestion := at.entry.IsAsking() || at.entry.selected != rules.NoSquare
	verdict, instead := at.entry.Read(at.now.game, in)
	switch {
	case instead != nil:
		return instead
	case verdict.Move != t.move:
		return []Event{moveEvent(Wrong, OtherMove, at.position(), verdict.Move)}
	case in.Action == Type && !twoSquares.MatchString(in.Text) && !answersQuestion:
		// Copying the notation shows nothing, but it is not wrong.
		return only(Noted, ShowIt)
	}
	return at.finish(at.play(verdict.Move), NewEvent(Solved, WellDone))
}

// writeTask is writing down a move that is shown on the board.
type writeTask struct{ move rules.Move }

func newWriteTask(step *lessons.Step) task { return writeTask{step.Move} }

func (t writeTask) show(at *track, s *State) {
	s.Expects = Writing
	if !at.now.solved {
		s.Shown = t.move
	}
}

func (t writeTask) next(_ context.Context, at *track) (Input, error) {
	return Typed(at.position().SAN(t.move, at.entry.Notation.Letters)), nil
}

var leadingMoveNumber = regexp.MustCompile(`^\d+\.[.\s]*`)

func (t writeTask) answer(_ context.Context, at *track, in Input) []Event {
	if in.Action != Type {
		return only(Noted, WriteIt)
	}
	p, m := at.position(), t.move
	text := leadingMoveNumber.ReplaceAllString(strings.TrimSpace(in.Text), "")
	verdict := at.now.game.Read(text, at.entry.Notation)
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
	if lack := t.lackInWriting(at, text); lack != "" {
		return []Event{moveEvent(Noted, lack, p, m)}
	}
	return at.finish(at.play(m), NewEvent(Solved, WellDone))
}

// lackInWriting says what keeps a text that means the right move from being
// notation in the step's letters. FIDE lets x, + and the origin come or go.
func (t writeTask) lackInWriting(at *track, text string) Code {
	p, m := at.position(), t.move
	kind := p.At(m.From()).Kind()
	inWords := at.now.game.Read(text, rules.Notation{Letters: at.entry.Notation.Letters}).Move != m
	switch first := strings.ToUpper(text[:1]); {
	case p.IsCastling(m):
		if !strings.ContainsAny(first, "O0") {
			return WriteCastle
		}
	case kind == rules.Pawn:
		if inWords || first == "P" {
			return PawnNoName
		}
	case inWords || first != at.entry.Notation.Letters.Of(kind) || strings.HasPrefix(strings.ToLower(text), m.From().String()):
		return UseLetter
	}
	return ""
}
