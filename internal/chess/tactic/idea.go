package tactic

import (
	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/motif"
	"ficheall/puzzles"
	"ficheall/rules"
)

// A line can have a theme by the way, such as a pin in another corner of the board. These
// tests are stricter: each says that its theme is what brings in the last move's prize.
var decisive = map[puzzles.Theme]func(solution) bool{
	HangingPiece:      func(s solution) bool { return len(s) == 1 },
	Fork:              atEnd(forks, takesWhatItAttacked),
	Skewer:            atEnd(skewers, takesWithSamePiece),
	DiscoveredAttack:  atEnd(profitsByDiscovery),
	CapturingDefender: atEnd(capturesDefender),
	TrappedPiece:      atEnd(traps),
	Pin:               solution.profitsByPin,
	puzzles.Promotion: func(s solution) bool { return len(s) > 1 && s.last().move.Promotion() == rules.Queen },
	StopMate:          func(s solution) bool { return len(s) == 1 && s.key().piecesAtRisk() == 0 },
	SavePiece:         func(s solution) bool { return len(s) == 1 && s.key().piecesAtRisk() == 1 },
}

// idea returns a line's only theme if it is decisive. A defence counts as its sort.
func (s solution) idea(themes []puzzles.Theme) puzzles.Theme {
	if len(themes) > 0 && themes[0] == DefensiveMove {
		themes = themes[1:]
	}
	if len(themes) != 1 || !decisive[themes[0]](s) {
		return ""
	}
	return themes[0]
}

// atEnd holds when a line's last move takes a piece, and its last two moves pass every test.
func atEnd(tests ...func(first, next step) bool) func(solution) bool {
	return func(s solution) bool {
		if len(s) < 2 || !s.last().takesPiece() {
			return false
		}
		for _, holds := range tests {
			if !holds(s[len(s)-2], s.last()) {
				return false
			}
		}
		return true
	}
}

func takesWithSamePiece(first, next step) bool { return next.move.From() == first.move.To() }

func takesWhatItAttacked(first, next step) bool {
	return takesWithSamePiece(first, next) && motif.Victims(first.after, first.move.To()).Has(next.move.To()) &&
		first.reply.To() != next.move.To()
}

func profitsByDiscovery(first, next step) bool {
	return uncoversAttackOnPrize(first, next) || first.discoversCheck() && takesWhatItAttacked(first, next)
}

// uncoversAttackOnPrize leaves out a line that only the reply opens, and a prize that the front piece attacked anyway.
func uncoversAttackOnPrize(first, next step) bool {
	prize := next.move.To()
	uncovered := motif.Victims(first.after, next.move.From()).Has(prize)
	attackedAnyway := motif.Victims(first.before, first.move.From()).Has(prize)
	return capturesThroughGap(first, next) && uncovered && !attackedAnyway
}

// piecesAtRisk counts the solver's pieces that could be won, short of mate, if the solver did nothing.
func (s step) piecesAtRisk() int {
	ignored := s.before.Pass()
	var atRisk rules.Bitboard
	for _, m := range ignored.AppendCaptures(nil) {
		after := ignored.Play(m)
		if engine.Exchange(&ignored, m) >= LeastGain && !after.IsCheckmate() {
			atRisk |= m.To().Bitboard()
		}
	}
	return atRisk.Count()
}

func (s solution) profitsByPin() bool {
	if len(s) == 1 {
		return s.key().takesPiece() && s.key().hasOnlyPinnedAnswers()
	}
	return atEnd(takesPinnedPiece)(s)
}

func takesPinnedPiece(first, next step) bool {
	return pinner(first.after, first.origin(next.move.To())) != rules.NoSquare
}

// hasOnlyPinnedAnswers reports whether the piece that moved seems to be attacked, but only by pinned pieces.
func (s step) hasOnlyPinnedAnswers() bool {
	guards := s.after.Attackers(s.defender(), s.move.To())
	for guard := range guards.All() {
		if pinner(s.after, guard) == rules.NoSquare {
			return false
		}
	}
	return guards != 0
}
