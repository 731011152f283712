package exercise

import (
	"cmp"
	"context"
	"errors"

	"ficheall/lessons"
	"ficheall/rules"
)

// collectTask is landing on every star, or on every enemy piece, while the other
// side stands still.
type collectTask struct {
	router
	par int
}

func newCollectTask(e *Exercise) *collectTask {
	p := e.position()
	t := &collectTask{router: router{prizes: e.step.Stars, safe: e.step.Safe}}
	if e.step.Kind == lessons.Capture {
		them := p.Turn().Other()
		t.prizes, t.byCapture = p.Side(them)&^p.Pieces(them, rules.King), true
	}
	// The router has a bound of its own, and without a route there is no par.
	route, _ := t.route(context.Background(), p, 0)
	t.par = len(route)
	return t
}

func (t *collectTask) show(e *Exercise, s *State) {
	s.Stars, s.Found, s.Par = e.step.Stars&^e.now.found, 0, t.par
}

func (t *collectTask) best(ctx context.Context, e *Exercise) (rules.Move, error) {
	route, err := t.route(ctx, e.position(), e.now.found)
	if err != nil || len(route) == 0 {
		return rules.NoMove, cmp.Or(err, ErrUnsolvable)
	}
	return route[0], nil
}

func (t *collectTask) judge(ctx context.Context, e *Exercise, m rules.Move) []Event {
	before := e.position()
	wrong := moveEvent(Wrong, DeadEnd, before, m)
	after, found := t.step(before, e.now.found, m)
	if taker := t.taker(&after, m); taker != rules.NoSquare {
		return []Event{wrong.answeredBy(WouldBeTaken, captureBy(&after, taker, m.To()))}
	}
	if _, err := t.route(ctx, &after, found); errors.Is(err, ErrUnsolvable) {
		if wrong.Piece.Piece.Kind() == rules.Pawn && m.Promotion() == rules.NoKind {
			wrong.Code = PawnPast
		}
		return []Event{wrong}
	}

	collected := found != e.now.found
	events := []Event{e.play(m)}
	e.now.found = found
	if e.position().Turn() != e.side {
		e.now.game.Pass()
	}
	switch left := (t.prizes &^ found).Count(); {
	case left == 0 && t.par > 0 && e.now.moves > t.par:
		e.now.overPar = e.now.moves - t.par
		return e.finish(append(events, event(Solved, OverPar).withCount(t.par))...)
	case left == 0:
		return e.finish(append(events, event(Solved, AtPar))...)
	case collected && t.byCapture:
		return append(events, event(Right, PiecesLeft).withCount(left))
	case collected:
		return append(events, event(Right, StarsLeft).withCount(left))
	}
	return events
}

func captureBy(p *rules.Position, from, to rules.Square) rules.Move {
	if p.At(from).Kind() == rules.Pawn && to.Rank()%7 == 0 {
		return rules.NewMove(from, to, rules.Queen)
	}
	return rules.NewMove(from, to, rules.NoKind)
}
