package exercise

import (
	"context"
	"slices"
	"strings"

	"ficheall/rules"
)

// moveTask is a task that is answered with legal moves.
type moveTask interface {
	show(e *Exercise, s *State)
	judge(ctx context.Context, e *Exercise, m rules.Move) []Event
	best(ctx context.Context, e *Exercise) (rules.Move, error)
}

// moving turns inputs into legal moves for a moveTask.
type moving struct{ moveTask }

// pending is a move that needs one more word from the learner.
type pending struct {
	question Question
	moves    []rules.Move
}

func (t moving) show(e *Exercise, s *State) {
	s.Expects = AMove
	t.moveTask.show(e, s)
}

func (t moving) next(ctx context.Context, e *Exercise) (Input, error) {
	m, err := t.best(ctx, e)
	return Moved(m), err
}

func (t moving) answer(ctx context.Context, e *Exercise, in Input) []Event {
	verdict, instead := e.legalMove(in)
	if instead != nil {
		return instead
	}
	before := e.position()
	events := t.judge(ctx, e, verdict.Move)
	if events[0].Kind == Wrong && verdict.Alternative != rules.NoMove {
		// Rf1 may be a poor king's move in one letter set and the answer in the other.
		trial := *e
		trial.earlier = nil
		if t.judge(ctx, &trial, verdict.Alternative)[0].Kind == Played {
			events[0].Kind = Noted
			return []Event{events[0], moveEvent(Noted, Suggested, before, verdict.Alternative)}
		}
	}
	return events
}

// legalMove returns the legal move that an input stands for, or else the events
// that answer it.
func (e *Exercise) legalMove(in Input) (rules.Verdict, []Event) {
	asked, selected := e.pending, e.selected
	e.pending, e.selected = pending{}, rules.NoSquare
	var verdict rules.Verdict
	switch in.Action {
	case Move:
		verdict = e.now.game.Explain(in.Move)
	case Pick:
		return verdict, e.listMoves(in.Square)
	case Choose:
		if in.Option < 0 || in.Option >= len(asked.moves) {
			return verdict, only(Noted, WantMove)
		}
		verdict = e.now.game.Explain(asked.moves[in.Option])
	case Type:
		text := strings.TrimSpace(in.Text)
		square, bare := rules.ParseSquare(text)
		switch m := e.settle(asked, text); {
		case m != rules.NoMove:
			verdict = e.now.game.Explain(m)
		case bare && e.position().Side(e.position().Turn()).Has(square):
			return verdict, e.listMoves(square)
		case bare:
			verdict = e.readBareSquare(square, selected)
		default:
			verdict = e.now.game.Read(text, e.notation)
		}
	default:
		return verdict, only(Noted, NotHere)
	}
	if verdict.Legal() {
		return verdict, nil
	}
	if verdict.Reason == rules.Unreadable {
		e.pending = asked
	}
	return verdict, []Event{e.refuse(verdict)}
}

// refuse explains an illegal move, or asks for what it lacks.
func (e *Exercise) refuse(verdict rules.Verdict) Event {
	ev := Explain(Illegal, e.position(), verdict)
	switch verdict.Reason {
	case rules.Ambiguous:
		ev.Kind, e.pending = Noted, pending{WhichPiece, verdict.Choices}
	case rules.PromotionNeeded:
		ev.Kind, e.pending = Noted, pending{question: WhichPromotion}
		for kind := rules.Queen; kind >= rules.Knight; kind-- {
			e.pending.moves = append(e.pending.moves, rules.NewMove(verdict.From, verdict.To, kind))
		}
	}
	return ev
}

// Explain is the event for an illegal move.
func Explain(kind Kind, p *rules.Position, verdict rules.Verdict) Event {
	ev := event(kind, Explained)
	ev.Before, ev.Verdict = p, verdict
	return ev
}

// settle reads a square or a piece as the answer to a pending question.
func (e *Exercise) settle(asked pending, text string) rules.Move {
	if asked.question == WhichPromotion {
		m := asked.moves[0]
		attempt := e.now.game.Read(m.From().String()+m.To().String()+" "+text, e.notation)
		return attempt.Move
	}
	square, _ := rules.ParseSquare(text)
	from := slices.DeleteFunc(slices.Clone(asked.moves), func(m rules.Move) bool {
		if e.position().IsCastling(m) {
			// The question names the two rooks.
			return square.Rank() != m.To().Rank() || square.Distance(m.To()) > 2 || square == m.From()
		}
		return m.From() != square
	})
	if len(from) != 1 {
		return rules.NoMove
	}
	return from[0]
}

// readBareSquare takes a square as the move of the learner's only piece, or of
// the piece whose moves were just listed, or else of a pawn.
func (e *Exercise) readBareSquare(to, selected rules.Square) rules.Verdict {
	game, p := e.now.game, e.position()
	if own := p.Side(p.Turn()); own.Count() == 1 {
		return game.Explain(rules.NewMove(own.First(), to, rules.NoKind))
	}
	asPawn := game.Read(to.String(), e.notation)
	// In the lesson on one piece, the pawns are only there to be in its way.
	if others := p.Side(p.Turn()) &^ p.Pieces(p.Turn(), rules.Pawn); selected == rules.NoSquare && p.IsTeaching() && others.Count() == 1 {
		asOther := game.Explain(rules.NewMove(others.First(), to, rules.NoKind))
		if asPawn.Reason == rules.NoSuchPiece || asOther.Legal() && !asPawn.Legal() && asPawn.Reason != rules.PromotionNeeded {
			return asOther
		}
	}
	if selected == rules.NoSquare || selected == asPawn.From {
		return asPawn
	}
	asSelected := game.Explain(rules.NewMove(selected, to, rules.NoKind))
	switch {
	case asPawn.Legal() && asSelected.Legal():
		return rules.Verdict{
			Reason: rules.Ambiguous, Piece: asSelected.Piece, From: rules.NoSquare, To: to, Focus: rules.NoSquare,
			Culprits: selected.Bitboard() | asPawn.From.Bitboard(), Choices: []rules.Move{asSelected.Move, asPawn.Move},
		}
	case asPawn.Legal():
		return asPawn
	}
	return asSelected
}

func (e *Exercise) listMoves(from rules.Square) []Event {
	p := e.position()
	if !p.Side(p.Turn()).Has(from) {
		return only(Noted, WantMove)
	}
	ev := event(Noted, CanGo).withSquares(p.Targets(from))
	ev.Piece, e.selected = on(p, from), from
	if ev.Squares == 0 {
		ev.Code = CannotGo
	}
	return []Event{ev}
}

// play makes the learner's move, which must be legal.
func (e *Exercise) play(m rules.Move) Event {
	e.advance()
	e.now.moves++
	return e.make(Played, m)
}

// reply makes the computer's move, which must be legal.
func (e *Exercise) reply(m rules.Move) Event { return e.make(Replied, m) }

func (e *Exercise) make(kind Kind, m rules.Move) Event {
	ev := Describe(kind, e.position(), m)
	if e.now.game.Play(m) == nil {
		e.now.last = m
	}
	return ev
}
