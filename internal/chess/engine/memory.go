package engine

import "ficheall/rules"

// entry is what an earlier visit found out about a position.
type entry struct {
	hash            uint64
	move            rules.Move
	value           int16
	depth           int8
	atMost, atLeast bool
}

func newEntry(hash uint64, move rules.Move, value, depth, ply, alpha, beta int) entry {
	return entry{
		hash: hash, move: move, value: int16(nearer(value, ply)), depth: int8(depth),
		atMost: value < beta, atLeast: value > alpha,
	}
}

func (e *entry) settles(depth, ply, alpha, beta int) (value int, ok bool) {
	value = nearer(int(e.value), -ply)
	return value, int(e.depth) >= depth && (e.atMost && e.atLeast || e.atMost && value <= alpha || e.atLeast && value >= beta)
}

// nearer brings a forced result some plies closer, so that it can be stored as
// counted from its own position.
func nearer(value, plies int) int {
	switch {
	case value > decided:
		return value + plies
	case value < -decided:
		return value - plies
	}
	return value
}

const killerRank = 1 << 28

// rank orders moves: the earlier best, sound captures, the quiet move that
// refuted a sibling, and then those that have most often been good.
func (s *search) rank(p *rules.Position, m, hint rules.Move, ply int) int {
	switch capture := captureRank(p, m); {
	case m == hint:
		return 2 * killerRank
	case capture > 0 && Exchange(p, m) >= 0:
		return killerRank + capture
	case m == s.killers[ply]:
		return killerRank
	}
	return int(s.history[p.At(m.From())&15][m.To()])
}

func (s *search) remember(p *rules.Position, m rules.Move, depth, ply int) {
	if Spoils(p, m) == 0 {
		s.killers[ply] = m
		s.history[p.At(m.From())&15][m.To()] += int32(depth * depth)
	}
}
