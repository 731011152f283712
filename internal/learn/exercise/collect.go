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
	stars rules.Bitboard
	par   int
}

func newCollectTask(step *lessons.Step) task {
	p := step.Game().Position()
	t := &collectTask{router: router{prizes: step.Stars, safe: step.Safe}, stars: step.Stars}
	if step.Kind == lessons.Capture {
		them := p.Turn().Other()
		t.prizes, t.byCapture = p.Side(them)&^p.Pieces(them, rules.King), true
	}
	// The router has a bound of its own, and without a route there is no par.
	route, _ := t.route(context.Background(), p, 0)
	t.par = len(route)
	return moving{t}
}

func (t *collectTask) show(at *track, s *State) {
	s.Stars, s.Found, s.Par = t.stars&^at.now.found, 0, t.par
}

func (t *collectTask) best(ctx context.Context, at *track) (rules.Move, error) {
	route, err := t.route(ctx, at.position(), at.now.found)
	if err != nil || len(route) == 0 {
		return rules.NoMove, cmp.Or(err, ErrUnsolvable)
	}
	return route[0], nil
}

func (t *collectTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	before := at.position()
	wrong := moveEvent(Wrong, DeadEnd, before, m)
	after, found := t.step(before, at.now.found, m)
	if taker := t.taker(&after, m); taker != rules.NoSquare {
		return []Event{wrong.answeredBy(WouldBeTaken, captureBy(&after, taker, m.To()))}
	}
	if _, err := t.route(ctx, &after, found); errors.Is(err, ErrUnsolvable) {
		if wrong.Piece.Piece.Kind() == rules.Pawn && m.Promotion() == rules.NoKind {
			wrong.Code = PawnPast
		}
		return []Event{wrong}
	}

	collected := found != at.now.found
	events := []Event{at.play(m)}
	at.now.found = found
	if at.position().Turn() != at.side {
		at.now.game.Pass()
	}
	switch left := (t.prizes &^ found).Count(); {
	case left == 0 && t.par == 0:
		// Nothing has shown that there is no shorter way.
		return at.finish(append(events, NewEvent(Solved, WellDone))...)
	case left == 0 && at.now.moves > t.par:
		at.now.overPar = at.now.moves - t.par
		return at.finish(append(events, NewEvent(Solved, OverPar).withCount(t.par))...)
	case left == 0:
		return at.finish(append(events, NewEvent(Solved, AtPar))...)
	case collected && t.byCapture:
		return append(events, NewEvent(Right, PiecesLeft).withCount(left))
	case collected:
		return append(events, NewEvent(Right, StarsLeft).withCount(left))
	}
	return events
}

func captureBy(p *rules.Position, from, to rules.Square) rules.Move {
	if p.At(from).Kind() == rules.Pawn && to.Rank()%7 == 0 {
		return rules.NewMove(from, to, rules.Queen)
	}
	return rules.NewMove(from, to, rules.NoKind)
}
