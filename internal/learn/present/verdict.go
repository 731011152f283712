package present

import (
	"slices"

	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
	"ficheall/locales"
	"ficheall/rules"
)

// VerdictText says what is wrong with a move and what was better, or that nothing is.
func (p Presenter) VerdictText(j *judge.Judgement) string {
	if j.Verdict == judge.Good {
		return p.Text("verdict.good")
	}
	return p.CauseAndBetter(j)
}

// VerdictRemarks gives the verdict on a move outside any exercise, with the line that shows it.
func (p Presenter) VerdictRemarks(j *judge.Judgement) []Remark {
	if j.Verdict == judge.Good {
		return p.goodRemarks(j)
	}
	verdict := Remark{Tone: exercise.Warned, Text: p.Text("verdict.mistake")}
	if j.Verdict == judge.Blunder {
		verdict = Remark{Tone: exercise.Wrong, Text: p.Text("verdict.blunder")}
	}
	remarks := []Remark{verdict, {Tone: exercise.Noted, Text: p.VerdictText(j)}}
	id, line := locales.ID("verdict.line"), slices.Concat([]rules.Move{j.Move}, j.Line)
	if j.Cause.IsMiss() {
		id, line = "verdict.better-line", j.BetterLine
	}
	if len(line) > 1 {
		moves := p.numbered(&j.Before, line, j.Before.MoveNumber())
		remarks = append(remarks, Remark{Tone: exercise.Noted, Text: p.Say(id, locales.Args{Move: moves})})
	}
	return remarks
}

func (p Presenter) goodRemarks(j *judge.Judgement) []Remark {
	remarks := []Remark{{Tone: exercise.Right, Text: p.VerdictText(j)}}
	remarks = append(remarks, p.Tell(exercise.Describe(exercise.Played, &j.Before, j.Move))...)
	if status := rules.NewGame(*j.After()).Status(); status != rules.Ongoing {
		remarks = append(remarks, Remark{Tone: exercise.Noted, Text: p.standing(status, j.After())})
	}
	return remarks
}

// VerdictHeading names a move of a game, and the side that [Presenter.VerdictText] calls "you".
func (p Presenter) VerdictHeading(j *judge.Judgement) string {
	move := p.numbered(&j.Before, []rules.Move{j.Move}, j.Before.MoveNumber())
	return p.Say("verdict.heading", locales.Args{Move: move, Side: j.Before.Turn()})
}

// VerdictBoard shows a good move as played. It shows a poor one from the position before it,
// with the reply that punishes it or the chance that it missed.
func VerdictBoard(j *judge.Judgement) Board {
	if j.Verdict == judge.Good {
		return BoardOf(j.After(), j.Before.Turn(), j.Move)
	}
	board := BoardOf(&j.Before, j.Before.Turn(), rules.NoMove)
	if j.Cause.IsMiss() {
		board.MarkBetter(j)
	} else {
		board.MarkCause(j)
	}
	return board
}

// Tally counts each side's poor moves, and is indexed by [rules.Color].
type Tally [2]struct{ mistakes, blunders int }

// Add counts a move, unless it is good.
func (t *Tally) Add(j *judge.Judgement) {
	side := &t[j.Before.Turn()]
	switch j.Verdict {
	case judge.Mistake:
		side.mistakes++
	case judge.Blunder:
		side.blunders++
	}
}

// TallyText sums up a game, in a line for each side.
func (p Presenter) TallyText(t Tally) string {
	if t == (Tally{}) {
		return p.Text("verdict.faultless")
	}
	of := func(side rules.Color) string {
		return p.Say("verdict.tally", locales.Args{Side: side, Number: t[side].mistakes, Total: t[side].blunders})
	}
	return of(rules.White) + "\n" + of(rules.Black)
}
