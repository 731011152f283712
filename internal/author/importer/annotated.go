package importer

import (
	"regexp"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// The NAGs that judge a move or a position.
var (
	goodMoveNAGs = []uint8{1, 3}
	blunderNAGs  = []uint8{4}
	// Chess.com writes 9, the worst move, for a missed win.
	mistakeNAGs = []uint8{2, 4, 6, 9}
	// From a clear advantage up. A slight one may be what a good defence achieves.
	advantageNAGs = map[uint8]rules.Color{
		16: rules.White, 17: rules.Black, 18: rules.White, 19: rules.Black, 20: rules.White, 21: rules.Black,
	}
)

// clearGain is the least material, in pawns, that shows whose tactic a line is.
const clearGain = 2

// ply is a move of a line, with the board on which it is played.
type ply struct {
	pgn.Move
	before rules.Position
}

func (p *ply) isNull() bool { return p.Move.Move == rules.NoMove }

func (p *ply) mover() rules.Color {
	if p.isNull() {
		return p.before.Turn()
	}
	return p.before.At(p.Move.Move.From()).Color()
}

func (p *ply) hasAny(nags []uint8) bool {
	return slices.ContainsFunc(p.NAGs, func(nag uint8) bool { return slices.Contains(nags, nag) })
}

// mistakeInWords is a comment that opens with its verdict, as in "Blunder. Nf6+ was best."
var mistakeInWords = regexp.MustCompile(`(?i)^(?:\([^)]*\) )?(?:an? )?(?:blunder|mistake|inaccuracy|botún)(?:[.!,:]|$)`)

func (p *ply) isMistake() bool { return p.hasAny(mistakeNAGs) || mistakeInWords.MatchString(p.Comment) }

// annotated is a line of moves with what its author says of them.
type annotated struct {
	plies []ply
	end   rules.Position
}

func annotate(start rules.Position, moves []pgn.Move) annotated {
	positions := (&pgn.Game{Start: start, Moves: moves}).Positions()
	line := annotated{plies: make([]ply, len(positions)-1), end: positions[len(positions)-1]}
	for i := range line.plies {
		line.plies[i] = ply{moves[i], positions[i]}
	}
	return line
}

func (l *annotated) start() *rules.Position {
	if len(l.plies) == 0 {
		return &l.end
	}
	return &l.plies[0].before
}

func (l *annotated) from(i int) *annotated { return &annotated{l.plies[i:], l.end} }

func (l *annotated) moves() (moves []rules.Move) {
	for i := range l.plies {
		moves = append(moves, l.plies[i].Move.Move)
	}
	return moves
}

func (l *annotated) endsWithMoveOf(side rules.Color) bool {
	return len(l.plies) > 0 && l.plies[len(l.plies)-1].mover() == side
}

func (l *annotated) isMateBy(side rules.Color) bool {
	return l.endsWithMoveOf(side) && l.end.IsCheckmate()
}

func (l *annotated) hasCheckBy(side rules.Color) bool {
	for i := range l.plies {
		if l.plies[i].mover() == side && l.from(i+1).start().InCheck() {
			return true
		}
	}
	return false
}

func (l *annotated) gain(side rules.Color) int {
	return engine.Balance(&l.end, side) - engine.Balance(l.start(), side)
}

func (l *annotated) winsMaterialFor(side rules.Color) bool { return l.gain(side) >= clearGain }

// praises reports whether a side has a move marked "!".
func (l *annotated) praises(side rules.Color) bool {
	return slices.ContainsFunc(l.plies, func(p ply) bool { return p.hasAny(goodMoveNAGs) && p.mover() == side })
}

// isFaultedFor reports whether the author marks a side's move as a mistake, or praises another.
func (l *annotated) isFaultedFor(side rules.Color) bool {
	return slices.ContainsFunc(l.plies, func(p ply) bool {
		praised, _ := p.solutions()
		return p.mover() == side && (p.isMistake() || len(praised) > 0)
	})
}

// favours reports whether the last evaluation in the line is clearly for a side.
func (l *annotated) favours(side rules.Color) bool {
	for i := len(l.plies) - 1; i >= 0; i-- {
		for _, nag := range l.plies[i].NAGs {
			if better, evaluates := advantageNAGs[nag]; evaluates {
				return better == side
			}
		}
	}
	return false
}

func (l *annotated) succeedsFor(side rules.Color) bool {
	return l.isMateBy(side) || l.winsMaterialFor(side) || l.favours(side) || l.praises(side)
}

// solutions returns the side lines to a move that the author gives as winning,
// those marked "!" first.
func (p *ply) solutions() (praised, others []annotated) {
	side := p.mover()
	for _, variation := range p.Variations {
		line := annotate(p.before, variation.Moves)
		switch {
		case len(line.plies) == 0, line.plies[0].isNull(), line.plies[0].isMistake(), line.favours(side.Other()), line.isMateBy(side.Other()):
		case line.plies[0].Move.Move == p.Move.Move, variation.Err != nil:
		case line.plies[0].hasAny(goodMoveNAGs):
			praised = append(praised, line)
		case line.succeedsFor(side):
			others = append(others, line)
		}
	}
	return praised, others
}
