package judge

import (
	"slices"

	"ficheall/rules"
)

// shortMate is the longest mate that is plainer to a child than a piece that is lost or won.
const shortMate = 2

// explain names the most concrete cause that the lines bear out.
func (h *hearing) explain() Judgement {
	j := h.good()
	if !h.isPoor() {
		return j
	}
	j.Better, j.BetterLine = h.best.Moves[0], h.best.Moves[:1]
	for _, fits := range h.causesInOrder() {
		if fits(&j) {
			j.Verdict = severity(&j)
			j.Line = slices.Clone(j.Line)
			return j
		}
	}
	return h.good()
}

// causesInOrder returns the tests for causes, each of which fills the judgement in if it holds.
func (h *hearing) causesInOrder() []func(*Judgement) bool {
	plain := []func(*Judgement) bool{h.drawsAtOnce, h.allowsMateWithin(shortMate), h.missesMateWithin(shortMate)}
	if h.isSettled() {
		return append(plain, h.changesMaterial)
	}
	return append(plain,
		h.allowsMateWithin(findableMate),
		h.changesMaterial,
		h.allowsMateWithin(longestMate), h.missesMateWithin(longestMate),
		h.leadsToEnd,
	)
}

// miss fills in a chance that was not taken.
func (h *hearing) miss(j *Judgement, cause Cause, line []rules.Move) {
	j.Cause, j.Better, j.BetterLine = cause, line[0], line
	played := follow(h.before, h.played.Moves).moves
	j.Line = played[1:min(len(played), 2)]
}
