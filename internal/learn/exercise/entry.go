package exercise

import (
	"slices"
	"strings"

	"ficheall/rules"
)

// pending is a move that needs one more word from the learner.
type pending struct {
	question Question
	moves    []rules.Move
}

// MoveEntry turns inputs into legal moves. It remembers a move that is half given:
// a piece that was picked, or a move that needs one more word.
type MoveEntry struct {
	Notation rules.Notation
	pending  pending
	selected rules.Square
}

// NewMoveEntry returns an entry in which nothing is half given.
func NewMoveEntry(notation rules.Notation) MoveEntry {
	return MoveEntry{Notation: notation, selected: rules.NoSquare}
}

// Forget drops a move that is half given.
func (e *MoveEntry) Forget() { *e = NewMoveEntry(e.Notation) }

// IsAsking reports whether a move is waiting for one more word.
func (e *MoveEntry) IsAsking() bool { return e.pending.question != "" }

// Show adds the letters, and any question about a move, to what is drawn.
func (e *MoveEntry) Show(s *State) {
	s.Letters = e.Notation.Letters
	if !e.IsAsking() {
		return
	}
	s.Question = e.pending.question
	for _, m := range e.pending.moves {
		s.Options = append(s.Options, Option{Move: m})
	}
}

// Read returns the legal move that an input stands for, or else the events that
// answer it.
func (e *MoveEntry) Read(game *rules.Game, in Input) (rules.Verdict, []Event) {
	asked, selected, p := e.pending, e.selected, game.Position()
	e.Forget()
	var verdict rules.Verdict
	switch in.Action {
	case Move:
		verdict = game.Explain(in.Move)
	case Pick:
		return verdict, e.listMoves(p, in.Square)
	case Choose:
		if in.Option < 0 || in.Option >= len(asked.moves) {
			return verdict, only(Noted, WantMove)
		}
		verdict = game.Explain(asked.moves[in.Option])
	case Type:
		text := strings.TrimSpace(in.Text)
		square, bare := rules.ParseSquare(text)
		switch m := e.settle(game, asked, text); {
		case m != rules.NoMove:
			verdict = game.Explain(m)
		case bare && p.Side(p.Turn()).Has(square):
			return verdict, e.listMoves(p, square)
		case bare:
			verdict = e.readBareSquare(game, square, selected)
		default:
			verdict = game.Read(text, e.Notation)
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
	return verdict, []Event{e.refuse(p, verdict)}
}

// refuse explains an illegal move, or asks for what it lacks.
func (e *MoveEntry) refuse(p *rules.Position, verdict rules.Verdict) Event {
	ev := Explain(Illegal, p, verdict)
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
	ev := NewEvent(kind, Explained)
	ev.Before, ev.Verdict = p, verdict
	return ev
}

// settle reads a square or a piece as the answer to a pending question.
func (e *MoveEntry) settle(game *rules.Game, asked pending, text string) rules.Move {
	if asked.question == WhichPromotion {
		m := asked.moves[0]
		attempt := game.Read(m.From().String()+m.To().String()+" "+text, e.Notation)
		return attempt.Move
	}
	square, _ := rules.ParseSquare(text)
	from := slices.DeleteFunc(slices.Clone(asked.moves), func(m rules.Move) bool {
		if game.Position().IsCastling(m) {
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
func (e *MoveEntry) readBareSquare(game *rules.Game, to, selected rules.Square) rules.Verdict {
	p := game.Position()
	if own := p.Side(p.Turn()); own.Count() == 1 {
		return game.Explain(rules.NewMove(own.First(), to, rules.NoKind))
	}
	asPawn := game.Read(to.String(), e.Notation)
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

func (e *MoveEntry) listMoves(p *rules.Position, from rules.Square) []Event {
	if !p.Side(p.Turn()).Has(from) {
		return only(Noted, WantMove)
	}
	ev := NewEvent(Noted, CanGo).withSquares(p.Targets(from))
	ev.Piece, e.selected = on(p, from), from
	if ev.Squares == 0 {
		ev.Code = CannotGo
	}
	return []Event{ev}
}
