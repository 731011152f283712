package present

import (
	"strings"

	"ficheall/internal/chess/judge"
	"ficheall/locales"
	"ficheall/rules"
)

// fact is one sentence about a poor move, before it is put into a language.
type fact struct {
	id   locales.ID
	args locales.Args
}

func said(id locales.ID, args locales.Args) []fact { return []fact{{id, args}} }

func (p Presenter) sayFacts(facts []fact) string {
	sentences := make([]string, len(facts))
	for i, f := range facts {
		sentences[i] = p.Say(f.id, f.args)
	}
	return strings.Join(sentences, " ")
}

// Cause says why a move is poor. For a chance that was missed, it names the move that was there.
func (p Presenter) Cause(j *judge.Judgement) string { return p.sayFacts(causeFacts(j)) }

// Nudge is [Presenter.Cause] for someone who will try again: it never gives the better move away.
func (p Presenter) Nudge(j *judge.Judgement) string { return p.sayFacts(nudgeFacts(j)) }

// Better names the better move.
func (p Presenter) Better(j *judge.Judgement) string { return p.sayFacts(betterFacts(j)) }

// CauseAndBetter is all there is to say of a poor move, with the better move named once.
func (p Presenter) CauseAndBetter(j *judge.Judgement) string {
	if j.Cause.IsMiss() {
		return p.Cause(j)
	}
	return p.sayFacts(append(causeFacts(j), betterFacts(j)...))
}

func causeFacts(j *judge.Judgement) []fact {
	switch {
	case j.Verdict == judge.Good:
		return nil
	case j.Cause.IsMiss():
		return missFacts(j)
	case j.Cause == judge.AllowsMate:
		return matedFacts(j)
	case j.Cause == judge.Stalemates:
		return said("cause.stalemate", locales.Args{Other: placed(&j.Before, j.Before.King(j.Before.Turn().Other()))})
	case j.Cause == judge.SpoilsEnding:
		return endingFacts(j)
	}
	return append(lossFacts(j), endFacts(j.End)...)
}

func betterFacts(j *judge.Judgement) []fact {
	switch {
	case j.Verdict == judge.Good:
		return nil
	case j.Before.IsCastling(j.Better):
		return said("cause.better-castles", moveArgs(&j.Before, j.Better))
	}
	return append(said("cause.better", moveArgs(&j.Before, j.Better)), becomesFacts(&j.Before, j.Better)...)
}

func becomesFacts(position *rules.Position, m rules.Move) []fact {
	if m.Promotion() == rules.NoKind {
		return nil
	}
	return said("cause.becomes", moveArgs(position, m))
}

// replyFacts tell the opponent's move.
func replyFacts(position *rules.Position, m rules.Move) []fact {
	args := locales.Args{Other: placed(position, m.From()), Square: m.To(), Piece: placed(position, position.Captured(m))}
	switch after := position.Play(m); {
	case args.Piece.Piece != rules.NoPiece:
		return said("cause.reply-takes", args)
	case after.Checkers().Has(m.To()):
		return said("cause.reply-checks", args)
	}
	return said("cause.reply", args)
}

func matedFacts(j *judge.Judgement) []fact {
	after, reply := j.After(), j.Line[0]
	if j.MateIn == 1 {
		return said("cause.mated", locales.Args{Other: placed(after, reply.From()), Square: reply.To()})
	}
	return append(replyFacts(after, reply), fact{"cause.mated-soon", locales.Args{Count: j.MateIn}})
}

var endings = map[judge.End]locales.ID{
	judge.InStalemate: "cause.then-stalemate", judge.NoMateLeft: "cause.no-mate-left", judge.Repeated: "cause.repeated",
	judge.FiftyMoves: "cause.fifty-moves", judge.Perpetual: "cause.perpetual", judge.PawnHeld: "cause.pawn-held",
	judge.PawnThrough: "cause.pawn-through",
}

func endFacts(end judge.End) []fact {
	if end == judge.Undecided {
		return nil
	}
	return said(endings[end], locales.Args{})
}

// endingFacts say what was there before the move only if a table proves it.
func endingFacts(j *judge.Judgement) (facts []fact) {
	switch {
	case j.IsExact() && j.Best > 0:
		facts = said("cause.could-have-won", locales.Args{})
	case j.IsExact():
		facts = said("cause.could-have-drawn", locales.Args{})
	}
	if len(j.Line) > 0 {
		facts = append(facts, replyFacts(j.After(), j.Line[0])...)
	}
	if len(j.Line) > 1 && j.End != judge.Perpetual {
		facts = append(facts, fact{id: "cause.few-more"})
	}
	return append(facts, endFacts(j.End)...)
}
