package engine

import (
	"context"
	"math"
	"slices"
	"testing"

	"ficheall/rules"
)

const nineQueens = "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w"

func TestACounterGivesUpAtItsBudget(t *testing.T) {
	counter := NewCounter(t.Context(), 5000)
	if gain := counter.Gain(position(t, "4k3/8/8/3q4/4P3/8/8/4K3 w"), 0); gain != 9 || counter.GaveUp() {
		t.Errorf("an easy count gave %d", gain)
	}
	_, line := counter.Material(position(t, nineQueens), 4)
	if !counter.GaveUp() || line != nil || counter.nodes > 10_000 {
		t.Errorf("got the line %v after %d nodes", line, counter.nodes)
	}
}

func TestACounterGivesUpWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	counter := NewCounter(ctx, math.MaxInt)
	counter.Gain(position(t, nineQueens), 0)
	if !counter.GaveUp() {
		t.Error("it went on")
	}
}

func TestEvenTheFirstPlyIsBounded(t *testing.T) {
	for _, fen := range []string{nineQueens, "qqqqqqqq/qqqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ w"} {
		for _, aim := range []Aim{ToMate, ToPromote} {
			p := position(t, fen)
			var choices []choice
			for _, m := range p.Moves() {
				choices = append(choices, choice{move: m})
			}
			s := newSearch(t.Context(), Player{Aim: aim, Nodes: 500}, rules.NewGame(*p))
			if m := s.choose(p, choices); !slices.Contains(p.Moves(), m) || s.nodes > 2*firstPlyNodes {
				t.Errorf("%s: got %v after %d nodes", fen, m, s.nodes)
			}
		}
	}
}

func TestAMateInOneIsPlayedHoweverManyCapturesThereAre(t *testing.T) {
	p := position(t, "kr6/pp6/5qqq/1N3qqq/5QQQ/5QQQ/PP6/KR6 w")
	if after := p.Play(Player{}.Move(t.Context(), rules.NewGame(*p))); !after.IsCheckmate() {
		t.Errorf("got %s", after.FEN())
	}
}
