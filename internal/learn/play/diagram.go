package play

import (
	"cmp"
	"slices"
	"strings"

	"ficheall/rules"
)

// Diagram is a position as it was set up, with as much of its past as is known.
type Diagram struct {
	Board rules.Board
	Turn  rules.Color
	Known []Fact
}

// Fact is something that the pieces do not show. Of a rook in its corner it says that
// neither it nor its king has moved, and of a pawn that it has just moved two squares.
type Fact struct {
	Square rules.Square
	Holds  bool
}

var corners = [...]struct {
	square rules.Square
	side   rules.Color
	letter string // in a FEN
}{
	{rules.SquareAt(7, 0), rules.White, "K"}, {rules.SquareAt(0, 0), rules.White, "Q"},
	{rules.SquareAt(7, 7), rules.Black, "k"}, {rules.SquareAt(0, 7), rules.Black, "q"},
}

// The places of two fields in a FEN.
const castlingField, enPassantField = 2, 3

// ReadDiagram takes a FEN, and knows only as much of the past as that gives.
func ReadDiagram(fen string) (Diagram, error) {
	position, err := rules.ParseFEN(fen)
	if err != nil {
		return Diagram{}, err
	}
	givesCastling, givesLastMove := rules.FENGives(fen)
	d := Diagram{Board: position.Board(), Turn: position.Turn()}
	holding, homeRooks := factsOf(&position), d.homeRooks()
	for s := range (holding | homeRooks | d.doubleSteppers()).All() {
		isRook := homeRooks.Has(s)
		if holding.Has(s) || isRook && givesCastling || !isRook && givesLastMove {
			d.Known = append(d.Known, Fact{s, holding.Has(s)})
		}
	}
	return d, nil
}

// factsOf returns the squares whose facts hold in a position.
func factsOf(p *rules.Position) (holding rules.Bitboard) {
	rights := strings.Fields(p.FEN())[castlingField]
	for _, corner := range corners {
		if strings.Contains(rights, corner.letter) {
			holding |= corner.square.Bitboard()
		}
	}
	// A FEN would leave out a double step that cannot be answered by a legal capture.
	them := p.Turn().Other()
	for pawn := range p.Pieces(them, rules.Pawn).All() {
		if p.IsEnPassant(rules.NewMove(pawn, behind(pawn, them, 1), rules.NoKind)) {
			holding |= pawn.Bitboard()
		}
	}
	return holding
}

// behind returns the square some ranks back from one of a side's pawns.
func behind(pawn rules.Square, side rules.Color, ranks int) rules.Square {
	if side == rules.White {
		ranks = -ranks
	}
	return rules.SquareAt(pawn.File(), pawn.Rank()+ranks)
}

// homeRooks are the rooks that stand at home, as their kings do.
func (d *Diagram) homeRooks() (rooks rules.Bitboard) {
	const kingsFile = 4
	for _, corner := range corners {
		king := d.Board[rules.SquareAt(kingsFile, corner.square.Rank())]
		if king == rules.NewPiece(corner.side, rules.King) && d.Board[corner.square] == rules.NewPiece(corner.side, rules.Rook) {
			rooks |= corner.square.Bitboard()
		}
	}
	return rooks
}

// doubleSteppers are the pawns whose double step could have been the last move.
func (d *Diagram) doubleSteppers() (pawns rules.Bitboard) {
	them := d.Turn.Other()
	fourthRank := [...]int{rules.White: 3, rules.Black: 4}[them]
	for file := range 8 {
		pawn := rules.SquareAt(file, fourthRank)
		passed, origin := behind(pawn, them, 1), behind(pawn, them, 2)
		if d.Board[pawn] != rules.NewPiece(them, rules.Pawn) || d.Board[passed] != rules.NoPiece || d.Board[origin] != rules.NoPiece {
			continue
		}
		// It cannot have been if the other king would have stood in check before it, but a
		// composed position need have no legal past, so a FEN is taken at its word.
		earlier := d.Board
		earlier[origin], earlier[pawn] = earlier[pawn], rules.NoPiece
		if _, err := rules.NewPosition(earlier, them); err == nil || slices.Contains(d.Known, Fact{pawn, true}) {
			pawns |= pawn.Bitboard()
		}
	}
	return pawns
}

// pasts returns each set of facts that could hold, given what is known.
func (d *Diagram) pasts() []rules.Bitboard {
	all := []rules.Bitboard{0}
	for pawn := range d.doubleSteppers().All() {
		all = append(all, pawn.Bitboard())
	}
	for rook := range d.homeRooks().All() {
		for _, past := range all {
			all = append(all, past|rook.Bitboard())
		}
	}
	for _, fact := range d.facts() {
		all = narrowed(all, fact)
	}
	return all
}

// facts adds to what is known that nothing has moved in the position that starts a game.
func (d *Diagram) facts() []Fact {
	start := rules.Start()
	if d.Board != start.Board() || d.Turn != start.Turn() {
		return d.Known
	}
	var unmoved []Fact
	for _, corner := range corners {
		unmoved = append(unmoved, Fact{corner.square, true})
	}
	return slices.Concat(d.Known, unmoved)
}

// narrowed keeps the pasts that agree with a fact, unless that would leave none.
func narrowed(pasts []rules.Bitboard, fact Fact) []rules.Bitboard {
	agreeing := slices.DeleteFunc(slices.Clone(pasts), func(past rules.Bitboard) bool { return past.Has(fact.Square) != fact.Holds })
	if len(agreeing) == 0 {
		return pasts
	}
	return agreeing
}

// after returns the position in which just some facts hold.
func (d *Diagram) after(past rules.Bitboard) (rules.Position, error) {
	drawn, err := rules.NewPosition(d.Board, d.Turn)
	if err != nil {
		return drawn, err
	}
	rights := ""
	for _, corner := range corners {
		if past.Has(corner.square) {
			rights += corner.letter
		}
	}
	fields := strings.Fields(drawn.FEN())
	fields[castlingField] = cmp.Or(rights, "-")
	if pawn := (past &^ d.homeRooks()).First(); pawn != rules.NoSquare {
		fields[enPassantField] = behind(pawn, d.Turn.Other(), 1).String()
	}
	return rules.ParseFEN(strings.Join(fields, " "))
}
