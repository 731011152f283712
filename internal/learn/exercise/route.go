package exercise

import (
	"context"
	"slices"

	"ficheall/internal/deadline"
	"ficheall/rules"
)

// maxRouteStates keeps the search for a route within about a tenth of a second.
const maxRouteStates = 120_000

// router finds the fewest moves that collect every prize.
type router struct {
	prizes    rules.Bitboard
	byCapture bool
	safe      bool
}

// step plays a move and gives the turn back.
func (r router) step(p *rules.Position, found rules.Bitboard, m rules.Move) (rules.Position, rules.Bitboard) {
	landed := m.To()
	if r.byCapture {
		landed = p.Captured(m)
	}
	after := p.Play(m)
	return after.Pass(), found | r.prizes&landed.Bitboard()
}

// taker returns an enemy piece that could take the one just moved, if that matters.
func (r router) taker(after *rules.Position, m rules.Move) rules.Square {
	if !r.safe || after.Attackers(after.Turn().Other(), m.To()) == 0 {
		return rules.NoSquare
	}
	theirs := after.Pass()
	var buffer [32]rules.Move
	for _, capture := range theirs.AppendCaptures(buffer[:0]) {
		if capture.To() == m.To() {
			return capture.From()
		}
	}
	return rules.NoSquare
}

type routeNode struct {
	position rules.Position
	found    rules.Bitboard
	parent   int32
	move     rules.Move
}

// route searches breadth first, so the first route found is a shortest one.
func (r router) route(ctx context.Context, p *rules.Position, found rules.Bitboard) ([]rules.Move, error) {
	if found == r.prizes {
		return nil, nil
	}
	type state struct {
		position uint64
		found    rules.Bitboard
	}
	nodes := []routeNode{{position: *p, found: found, parent: -1}}
	seen := map[state]bool{{p.Hash(), found}: true}
	var moves []rules.Move
	for i := 0; i < len(nodes); i++ {
		if len(nodes) > maxRouteStates || i%1024 == 0 && deadline.Err(ctx) != nil {
			return nil, ErrTooHard
		}
		node := nodes[i]
		moves = node.position.AppendMoves(moves[:0])
		for _, m := range moves {
			after, found := r.step(&node.position, node.found, m)
			key := state{after.Hash(), found}
			if seen[key] || r.taker(&after, m) != rules.NoSquare {
				continue
			}
			seen[key] = true
			nodes = append(nodes, routeNode{after, found, int32(i), m})
			if found == r.prizes {
				return movesToLast(nodes), nil
			}
		}
	}
	return nil, ErrUnsolvable
}

func movesToLast(nodes []routeNode) (route []rules.Move) {
	for node := &nodes[len(nodes)-1]; node.parent >= 0; node = &nodes[node.parent] {
		route = append(route, node.move)
	}
	slices.Reverse(route)
	return route
}
