package generate

import (
	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/tactic"
	"ficheall/rules"
)

// Most positions hold no tactic, and a search is dear. This file only counts exchanges, to
// guess which lines to show the engine.

const (
	// mostAnswers is the most answers that the first check of a long line may have.
	mostAnswers = 3
	// naturalReplies is how many of the defender's likeliest moves are tried for a line.
	naturalReplies = 3
	// mostMateStoppers is the most right answers to a threat of mate. A plain threat seldom has only one.
	mostMateStoppers = 3
)

// profit is what a move takes, less what the other side can then take.
func profit(p *rules.Position, m rules.Move) int {
	next := p.Play(m)
	return engine.Spoils(p, m) - tactic.Takings(&next)
}

// bestCapture returns the capture or promotion with the most profit, if that is at least need.
func bestCapture(p *rules.Position, need int) (best rules.Move) {
	var buffer [32]rules.Move
	for _, m := range p.AppendCaptures(buffer[:0]) {
		if engine.Spoils(p, m) < need {
			continue
		}
		if gain := profit(p, m); gain >= need {
			best, need = m, gain+1
		}
	}
	return best
}

// winningMove returns a move that gains need points within so many moves, whatever the replies.
func winningMove(p *rules.Position, moves, need int) rules.Move {
	if m := bestCapture(p, need); m != rules.NoMove || moves == 1 {
		return m
	}
	var buffer [64]rules.Move
	for _, m := range p.AppendMoves(buffer[:0]) {
		next, left := p.Play(m), need-engine.Spoils(p, m)
		if isForcing(&next, moves, left < need) && cannotHold(&next, moves-1, left) {
			return m
		}
	}
	return rules.NoMove
}

// isForcing reports whether the move just made needs an answer. A long line starts only with a capture or a check.
func isForcing(p *rules.Position, moves int, captured bool) bool {
	switch {
	case captured:
		return true
	case p.InCheck():
		return moves == 2 || p.CountMoves() <= mostAnswers
	case moves > 2:
		return false
	}
	ignored := p.Pass()
	return tactic.Takings(&ignored) >= tactic.LeastGain
}

// cannotHold reports whether every move of the defender loses need points.
func cannotHold(p *rules.Position, moves, need int) bool {
	var buffer [96]rules.Move
	// Captures are tried first, as they are the likeliest to hold.
	captures := p.AppendCaptures(buffer[:0])
	replies := p.AppendMoves(captures)
	for _, reply := range replies {
		next, left := p.Play(reply), need+engine.Spoils(p, reply)
		if left > 0 && winningMove(&next, moves, left) == rules.NoMove {
			return false
		}
	}
	return len(replies) > 0
}

// winningLines returns the ways in which a gain within so many moves would naturally be played out.
func winningLines(p *rules.Position, moves, need int) (lines [][]rules.Move) {
	if m := bestCapture(p, need); m != rules.NoMove {
		return [][]rules.Move{{m}}
	}
	key := winningMove(p, moves, need)
	if key == rules.NoMove {
		return nil
	}
	after := p.Play(key)
	for _, reply := range engine.Tempting(&after, naturalReplies) {
		next, left := after.Play(reply), need-engine.Spoils(p, key)+engine.Spoils(&after, reply)
		if left <= 0 {
			continue
		}
		for _, rest := range winningLines(&next, moves-1, left) {
			lines = append(lines, append([]rules.Move{key, reply}, rest...))
		}
	}
	return lines
}

// isThreatened reports whether the side to move would be mated, or lose material, if it did nothing.
func isThreatened(p *rules.Position) bool {
	ignored := p.Pass()
	return isPunished(&ignored, 0)
}

// isPunished reports whether the side that has just taken so many points is mated at once, or loses material.
func isPunished(p *rules.Position, taken int) bool {
	return tactic.Takings(p)-taken >= tactic.LeastGain || tactic.HasMateInOne(p)
}

// fewDefences returns the moves that meet a threat, if they are few and none takes anything or gives check.
func fewDefences(p *rules.Position) (defences []rules.Move) {
	ignored := p.Pass()
	if !isPunished(&ignored, 0) {
		return nil
	}
	most := 1
	if tactic.HasMateInOne(&ignored) {
		most = mostMateStoppers
	}
	var buffer [64]rules.Move
	for _, m := range p.AppendMoves(buffer[:0]) {
		next, taken := p.Play(m), engine.Spoils(p, m)
		if isPunished(&next, taken) {
			continue
		}
		if len(defences) == most || taken > 0 || next.InCheck() {
			return nil
		}
		defences = append(defences, m)
	}
	return defences
}
