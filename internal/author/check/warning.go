package check

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/internal/deadline"
	"ficheall/internal/learn/exercise"
	"ficheall/lessons"
	"ficheall/rules"
)

// Doubt is a way in which the judge disagrees with an author.
type Doubt string

// The doubts.
const (
	RightIsPoor   Doubt = "right-is-poor"
	WrongIsGood   Doubt = "wrong-is-good"
	WrongMates    Doubt = "wrong-mates"
	NoMoveIsWrong Doubt = "no-move-is-wrong"
	ManyAreBest   Doubt = "many-are-best"
	AlreadyLost   Doubt = "already-lost"
	AlreadyWon    Doubt = "already-won"
	Unjudged      Doubt = "unjudged"
)

// Warning is a doubt about a step or an answer. It is no fault, since the author may see further than the judge.
type Warning struct {
	File  string
	Line  int
	Doubt Doubt
	// Move is the answer in doubt, if it is one, and Right is what it was held to. Both are made in Position.
	Position    *rules.Position
	Move, Right rules.Move
	// Judgement explains RightIsPoor.
	Judgement *judge.Judgement
}

// These are in centipawns.
const (
	// A lead of so much is taken for a win, and a deficit for a loss. A drawn ending may be a piece and a pawn down.
	winningLead, losingDeficit = 300, 500
	// slightLoss is what a move may give up and still be too good to call wrong. A coach may
	// fault a move on principle that the judge would let pass.
	slightLoss = 50
)

// standingNodes bounds the search for how a step's position stands.
const standingNodes = 250_000

// Warnings returns where the judge disagrees with some lessons, in order of file and line. It uses every core.
func Warnings(ctx context.Context, all []*lessons.Lesson) []Warning {
	var found []*Warning
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	ask := func(file string, line int, doubt func(context.Context) Warning) {
		w := new(Warning)
		found = append(found, w)
		group.Go(func() error {
			ctx, cancel := context.WithTimeout(ctx, patience)
			defer cancel()
			*w = doubt(ctx)
			if deadline.Err(ctx) != nil {
				*w = Warning{Doubt: Unjudged}
			}
			w.File, w.Line = file, line
			return nil
		})
	}
	for _, lesson := range all {
		for i := range lesson.Steps {
			step := &lesson.Steps[i]
			ask(lesson.File, step.FileLine, func(ctx context.Context) Warning { return doubtGoal(ctx, step) })
			for n := range step.Answers {
				answer := &step.Answers[n]
				ask(lesson.File, answer.FileLine, func(ctx context.Context) Warning { return doubtAnswer(ctx, step, answer) })
			}
		}
	}
	_ = group.Wait() // nothing returns an error
	var warnings []Warning
	for _, w := range found {
		if w.Doubt != "" {
			warnings = append(warnings, *w)
		}
	}
	slices.SortStableFunc(warnings, func(a, b Warning) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return warnings
}

func doubtAnswer(ctx context.Context, step *lessons.Step, answer *lessons.Answer) Warning {
	game := step.Game()
	for _, m := range answer.After {
		_ = game.Play(m) // it is legal
	}
	w := Warning{Position: game.Position(), Move: answer.Move}
	switch after := w.Position.Play(answer.Move); {
	case after.IsCheckmate() && !answer.Right:
		w.Doubt = WrongMates
	case after.IsCheckmate():
	case answer.Right:
		line := slices.Concat(answer.Line()[len(answer.After):], exercise.MainLine(step, answer.Line()))
		if j, isPoor := startsPoorly(ctx, game, line); isPoor {
			w.Doubt, w.Judgement = RightIsPoor, &j
		}
	default:
		line := exercise.MainLine(step, answer.After)
		if IsAsGood(ctx, game, answer.Move, line) {
			w.Doubt, w.Right = WrongIsGood, line[0]
		}
	}
	return w
}

// startsPoorly lets an author's line show the point of a first move that the judge cannot see.
func startsPoorly(ctx context.Context, game *rules.Game, line []rules.Move) (judge.Judgement, bool) {
	j, err := judge.Move(ctx, game, line[0])
	if err != nil || j.Verdict == judge.Good {
		return j, false
	}
	return j, j.IsExact() || exercise.LineWorth(ctx, game, line) < j.Best-pawn
}

// IsAsGood reports whether the judge finds next to nothing between a move and the first of an author's line.
func IsAsGood(ctx context.Context, game *rules.Game, m rules.Move, line []rules.Move) bool {
	j, short, err := exercise.Shortfall(ctx, game, m, line)
	return err == nil && j.Verdict == judge.Good && short <= slightLoss
}

func doubtGoal(ctx context.Context, step *lessons.Step) Warning {
	wantsBest, wantsDraw := slices.Contains(step.Goals, lessons.Best), slices.Contains(step.Goals, lessons.HoldDraw)
	if !wantsBest && !wantsDraw || !step.Game().Position().HasMove() {
		return Warning{}
	}
	w := Warning{Position: step.Game().Position()}
	_, isExact := engine.Ending(w.Position)
	score := judge.Best(ctx, step.Game(), standingNodes).Score
	_, isMate := score.MateIn()
	switch {
	case score <= -losingDeficit && (wantsDraw || isExact || isMate):
		w.Doubt = AlreadyLost
	case score >= winningLead && wantsDraw:
		w.Doubt = AlreadyWon
	case step.Kind == lessons.Play:
		if w.Position.IsDead() || w.Position.Side(w.Position.Turn().Other()).Count() == 1 && !w.Position.IsTeaching() {
			w.Doubt = NoMoveIsWrong
		}
	case wantsBest && !isExact:
		if !refuses(ctx, step, (w.Position.CountMoves()+2)/3) {
			w.Doubt = ManyAreBest
		}
	case !refuses(ctx, step, 1):
		w.Doubt = NoMoveIsWrong
	}
	return w
}

// refuses reports whether a step refuses at least so many of its first moves.
func refuses(ctx context.Context, step *lessons.Step, least int) bool {
	e := exercise.New(step, rules.Notation{})
	for _, in := range e.Candidates() {
		if e.Try(ctx, in)[0].Kind != exercise.Played {
			least--
		}
		if least == 0 {
			return true
		}
	}
	return false
}
