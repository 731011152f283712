package pages

import (
	"strings"

	"ficheall/internal/learn/play"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// In an address a fact is its square, after a minus sign if it does not hold.
const denied = "-"

func readFacts(text string) (facts []play.Fact, ok bool) {
	for word := range strings.FieldsSeq(text) {
		name, isDenied := strings.CutPrefix(word, denied)
		square, ok := rules.ParseSquare(name)
		if !ok {
			return nil, false
		}
		facts = append(facts, play.Fact{Square: square, Holds: !isDenied})
	}
	return facts, true
}

func writeFacts(facts ...play.Fact) string {
	words := make([]string, len(facts))
	for i, fact := range facts {
		words[i] = fact.Square.String()
		if !fact.Holds {
			words[i] = denied + words[i]
		}
	}
	return strings.Join(words, " ")
}

// replyView is a button that answers a question about the past.
type replyView struct{ Text, Fact string }

// askAboutPast asks for the fact about a square of the diagram.
func (s *freeStage) askAboutPast(p present.Presenter, f *free, about rules.Square) {
	args := locales.Args{Piece: locales.Placed{Piece: f.Board[about], Square: about}}
	isPawn := args.Piece.Piece.Kind() == rules.Pawn
	args.Other.Piece = rules.NewPiece(args.Piece.Piece.Color(), rules.King)
	s.Question = p.Say("web.free.ask-castling", args)
	if isPawn {
		s.Question = p.Say("web.free.ask-last-move", args)
	}
	if len(f.moves) > 0 {
		s.Question = p.Text("web.free.as-set-up") + " " + s.Question
	}
	// Both questions ask whether something moved, which allows en passant but forbids castling.
	s.Replies = []replyView{
		{p.Text("web.free.moved"), writeFacts(play.Fact{Square: about, Holds: isPawn})},
		{p.Text("web.free.not-moved"), writeFacts(play.Fact{Square: about, Holds: !isPawn})},
	}
}
