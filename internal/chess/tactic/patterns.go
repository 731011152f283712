package tactic

import (
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/motif"
	"ficheall/puzzles"
	"ficheall/rules"
)

// LeastGain is the points that make a tactic worth the name: a rook for a knight will do.
const LeastGain = 2

// patterns has the main ideas first, and then the sorts of defence.
var patterns = []struct {
	theme puzzles.Theme
	holds func(solution) bool
}{
	{HangingPiece, solution.takesHangingPiece},
	{Fork, inTwoSteps(forks)},
	{Skewer, inTwoSteps(skewers)},
	{DiscoveredAttack, solution.discovers},
	{CapturingDefender, inTwoSteps(capturesDefender)},
	{TrappedPiece, inTwoSteps(traps)},
	{Pin, inOneStep(step.usesPin)},
	{puzzles.Promotion, inOneStep(step.promotes)},
	{DefensiveMove, solution.defends},
	{StopMate, solution.stopsMate},
	{SavePiece, solution.savesPiece},
}

func (s solution) themes() (themes []puzzles.Theme) {
	for _, pattern := range patterns {
		if pattern.holds(s) {
			themes = append(themes, pattern.theme)
		}
	}
	return themes
}

func inOneStep(holds func(step) bool) func(solution) bool {
	return func(s solution) bool { return slices.ContainsFunc(s, holds) }
}

// inTwoSteps looks for a move that sets something up, and the next, which profits by it.
func inTwoSteps(holds func(first, next step) bool) func(solution) bool {
	return func(s solution) bool {
		for i := 1; i < len(s); i++ {
			if holds(s[i-1], s[i]) {
				return true
			}
		}
		return false
	}
}

// takesHangingPiece leaves out a capture that only gets back what was lost, which is the
// second half of a trade, and one whose gain is given up again.
func (s solution) takesHangingPiece() bool {
	key := s.key()
	if !key.takesPiece() || !isLoose(key.before, key.move.To()) {
		return false
	}
	kept := len(s) == 1 || engine.Balance(s[1].after, key.solver()) >= engine.Balance(key.after, key.solver())
	return kept && !key.recaptures
}

// forks needs the piece to stand safely, and to threaten two pieces that are more than pawns.
func forks(first, _ step) bool {
	p, at := first.after, first.move.To()
	if first.mover() == rules.King || inDanger(p, at) {
		return false
	}
	threatened := 0
	for target := range (motif.Victims(p, at) &^ p.Pieces(first.defender(), rules.Pawn)).All() {
		if worth(p.At(target).Kind()) > worth(first.mover()) || isLoose(p, target) && !motif.Victims(p, target).Has(at) {
			threatened++
		}
	}
	return threatened >= 2
}

// skewers holds when the greater piece steps off a line, and the lesser one behind it is taken.
func skewers(first, next step) bool {
	if next.victim() == rules.NoKind || first.reply.To() == next.move.To() {
		return false
	}
	front := first.reply.From()
	return rules.Between(next.move.From(), next.move.To()).Has(front) &&
		worth(first.after.At(front).Kind()) > worth(next.victim()) && inDanger(next.before, next.move.To())
}

func (s solution) discovers() bool {
	return inOneStep(step.discoversCheck)(s) || inTwoSteps(capturesThroughGap)(s)
}

func (s step) discoversCheck() bool {
	return s.after.Checkers()&^s.move.To().Bitboard() != 0 && !s.before.IsCastling(s.move)
}

// capturesThroughGap holds when one piece captures across the square that another has left.
func capturesThroughGap(first, next step) bool {
	return next.victim() != rules.NoKind && next.move.From() != first.move.To() && next.move.To() != first.reply.To() &&
		rules.Between(next.move.From(), next.move.To()).Has(first.move.From()) && !first.before.IsCastling(first.move)
}

// capturesDefender holds when a piece is taken for nothing because its guard was traded off first.
func capturesDefender(first, next step) bool {
	prize, guard := next.move.To(), first.move.To()
	if first.victim() == rules.NoKind || next.victim() == rules.NoKind || prize == guard || prize == first.reply.To() {
		return false
	}
	traded := first.reply.To() == guard && worth(next.victim()) <= worth(next.mover())
	return traded && first.before.Attackers(first.defender(), prize).Has(guard) && isLoose(next.before, prize)
}

func traps(first, next step) bool {
	return next.takesPiece() && motif.Trap(first.after, first.origin(next.move.To()))
}

func (s step) promotes() bool { return s.move.Promotion() != rules.NoKind }

// usesPin holds when a piece that is pinned to its king cannot get away, or cannot capture.
func (s step) usesPin() bool {
	for square := range s.after.Side(s.defender()).All() {
		if by := pinner(s.after, square); by != rules.NoSquare && (s.isHeld(square, by) || s.isDisarmed(square, by)) {
			return true
		}
	}
	return false
}

// isHeld reports whether a pinned piece will be lost, and would have run but for the pin.
func (s step) isHeld(square, by rules.Square) bool {
	p := s.after
	kind := p.At(square).Kind()
	if worth(kind) > worth(p.At(by).Kind()) {
		return true
	}
	return kind != rules.Pawn && isLoose(p, square) && !motif.Victims(p, square).Has(by)
}

// isDisarmed reports whether a pinned piece attacks something that it would gladly take.
func (s step) isDisarmed(square, by rules.Square) bool {
	p := s.after
	for target := range (motif.Victims(p, square) &^ by.Bitboard()).All() {
		if worth(p.At(target).Kind()) > worth(p.At(square).Kind()) || isLoose(p, target) {
			return true
		}
	}
	return false
}

// threat returns the position in which the solver has ignored whatever is threatened. It
// reports false unless the line is one that wins nothing.
func (s solution) threat() (rules.Position, bool) {
	key := s.key()
	if key.before.InCheck() || s.gain() >= LeastGain || s.last().after.IsCheckmate() {
		return rules.Position{}, false
	}
	return key.before.Pass(), true
}

// gain is the points that the solver has won once the last capture has been answered.
func (s solution) gain() int {
	key, end := s.key(), s.last().after
	return engine.Balance(end, key.solver()) - engine.Balance(key.before, key.solver()) - Takings(end)
}

func (s solution) stopsMate() bool {
	ignored, defending := s.threat()
	return defending && HasMateInOne(&ignored) && !s.key().after.InCheck() && !HasMateInOne(s.key().after)
}

func (s solution) savesPiece() bool {
	ignored, defending := s.threat()
	if !defending || HasMateInOne(&ignored) || s.key().after.InCheck() || Takings(s.key().after) >= LeastGain {
		return false
	}
	return slices.ContainsFunc(ignored.AppendCaptures(nil), func(m rules.Move) bool {
		return ignored.At(m.To()).Kind() > rules.Pawn && engine.Exchange(&ignored, m) >= LeastGain
	})
}

// defends also holds, as on Lichess, when a line ends with a careful move that takes nothing.
func (s solution) defends() bool {
	last := s.last()
	return s.stopsMate() || s.savesPiece() || last.isQuiet() && last.mover() != rules.Pawn && last.before.CountMoves() > 2
}
