package exercise

import (
	"context"
	"sync"

	"ficheall/lessons"
	"ficheall/puzzles"
	"ficheall/rules"
)

// provers are shared, so that memory grows with the searches under way and not
// with the learners. What one has proved never changes an answer.
var provers = sync.Pool{New: func() any { return puzzles.NewProver() }}

func prove[T any](search func(*puzzles.Prover) (T, error)) (T, error) {
	prover := provers.Get().(*puzzles.Prover)
	defer provers.Put(prover)
	return search(prover)
}

// ShortestMate returns the length of the shortest mate up to a limit, or 0.
func ShortestMate(ctx context.Context, p *rules.Position, limit int) (int, error) {
	solution, err := prove(func(pr *puzzles.Prover) (puzzles.Solution, error) { return pr.Solve(ctx, p, limit) })
	return solution.Mate, err
}

// mateTask is forcing mate within the step's moves.
type mateTask struct{ moves int }

func newMateTask(step *lessons.Step) task { return moving{mateTask{step.Moves}} }

func (t mateTask) show(_ *track, s *State) { s.Limit = t.moves }

func (t mateTask) movesLeft(at *track) int { return t.moves - at.now.moves }

func (t mateTask) best(ctx context.Context, at *track) (rules.Move, error) {
	line, err := prove(func(pr *puzzles.Prover) ([]rules.Move, error) { return pr.Line(ctx, at.position(), t.movesLeft(at)) })
	switch {
	case err != nil:
		return rules.NoMove, ErrTooHard
	case len(line) == 0:
		return rules.NoMove, ErrUnsolvable
	}
	return line[0], nil
}

func themeHint(ctx context.Context, step *lessons.Step, at *track) (Event, bool) {
	analysis, err := prove(func(pr *puzzles.Prover) (puzzles.Analysis, error) {
		return pr.Analyse(ctx, at.position(), step.Moves-at.now.moves)
	})
	if err != nil || len(analysis.Themes) == 0 {
		return Event{}, false
	}
	ev := NewEvent(Hinted, HintTheme)
	ev.Theme = analysis.Themes[0]
	return ev, true
}

func (t mateTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	before, left := at.position(), t.movesLeft(at)
	judgement, err := prove(func(pr *puzzles.Prover) (puzzles.Judgement, error) { return pr.Judge(ctx, before, m, left) })
	if err != nil {
		return only(Noted, Undecided)
	}
	switch judgement.Outcome {
	case puzzles.Mates:
		return at.finish(at.play(m), at.checkmated())
	case puzzles.Forces:
		events := []Event{at.play(m)}
		if judgement.Reply != rules.NoMove {
			events = append(events, at.reply(judgement.Reply))
		}
		return append(events, NewEvent(Right, MateGoesOn).withCount(left-1))
	case puzzles.Stalemates:
		return []Event{stalemated(before, m)}
	}
	events := []Event{refutation(before, m, judgement.Reply, left)}
	if judgement.Outcome == puzzles.TooSlow {
		slow := NewEvent(Noted, TooSlow).withCount(left)
		if events[0].Code == CheckerTaken || events[0].Code == WouldBeTaken {
			slow.Code = StillTooSlow
		}
		return append(events, slow)
	}
	if left > 1 && events[0].Code != WouldBeMated {
		events = append(events, NewEvent(Noted, NoMateAfterThat).withCount(left))
	}
	return events
}

// checkmated speaks of the king that has just been mated.
func (at *track) checkmated() Event {
	p := at.position()
	return NewEvent(Solved, Checkmated).withOther(on(p, p.King(p.Turn())))
}

func stalemated(before *rules.Position, m rules.Move) Event {
	return moveEvent(Wrong, IsStalemate, before, m).withOther(on(before, before.King(before.Turn().Other())))
}

// refutation says what the defender does about a move that fails.
func refutation(before *rules.Position, m, reply rules.Move, left int) Event {
	wrong := moveEvent(Wrong, NotEvenCheck, before, m).withOther(on(before, before.King(before.Turn().Other())))
	if reply == rules.NoMove {
		return wrong
	}
	after := before.Play(m)
	answered := after.Play(reply)
	checkers, taken := after.Checkers(), after.Captured(reply)
	switch {
	case answered.IsCheckmate():
		return wrong.answeredBy(WouldBeMated, reply)
	case checkers != 0 && taken != rules.NoSquare:
		return wrong.answeredBy(CheckerTaken, reply)
	case checkers != 0 && after.At(reply.From()).Kind() == rules.King:
		return wrong.answeredBy(KingEscapes, reply)
	case checkers != 0:
		return wrong.answeredBy(CheckBlocked, reply)
	case left == 1:
		return wrong
	case taken != rules.NoSquare:
		return wrong.answeredBy(WouldBeTaken, reply)
	}
	return wrong.answeredBy(Defended, reply)
}
