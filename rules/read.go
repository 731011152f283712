package rules

import (
	"regexp"
	"strings"
)

// maxMoveLength is far beyond any move, even in words.
const maxMoveLength = 200

// Read judges a move as a person typed it: two squares, algebraic notation in
// any of its forms, or words. Letters are read by the notation's set alone;
// what they would mean otherwise is offered in [Verdict.Alternative].
func (g *Game) Read(text string, notation Notation) Verdict {
	return g.unlessOver(g.orPassed(func(g *Game) Verdict { return g.read(text, notation) }))
}

func (g *Game) read(text string, notation Notation) Verdict {
	if len(text) > maxMoveLength {
		return refusal(Unreadable)
	}
	said := notation.phrase(text)
	if said.notation == "" && said.castle {
		return g.readCastling(said)
	}
	parts, refused := split(said, notation.Letters)
	if refused != "" {
		return refusal(refused)
	}
	parts = g.current.assignNames(parts)
	v := g.resolve(g.current.interpret(parts, notation.Letters))
	if v.Reason != Ambiguous && v.Reason != PromotionNeeded {
		v.Alternative = g.alternative(parts, notation.Letters, v)
	}
	return v
}

// moveParts is notation cut up, before deciding whether its first letter is a
// piece or a file.
type moveParts struct {
	phrase
	lead            string // up to two letters before the origin's rank or the target
	rank            int    // of the origin, or -1
	captures        bool
	to              Square
	equals          bool // "=" follows the target
	promotionLetter byte
}

var algebraic = regexp.MustCompile(`^([a-wyzA-WYZ]{0,2}?)(\d{0,2})[-=/._]*([xX:]?)-?([a-zA-Z])(\d{1,2})(=?)[-/]?([a-zA-Z]?)$`)

func split(said phrase, letters Letters) (moveParts, Reason) {
	match := algebraic.FindStringSubmatch(said.notation)
	if match == nil {
		return moveParts{}, Unreadable
	}
	lead, rank, promotion := match[1], match[2], match[7]
	if repeatsName(lead, rank, said.piece, letters) {
		lead = lead[1:]
	}
	parts := moveParts{phrase: said, lead: lead, rank: -1, captures: match[3] != "" || said.enPassant, equals: match[6] != ""}
	if promotion != "" {
		parts.promotionLetter = promotion[0]
		if letters.kind(promotion[0]) == NoKind {
			return parts, Unreadable
		}
	}
	file := lead
	if said.piece == NoKind && lead != "" && letters.kind(lead[0]) != NoKind {
		file = lead[1:]
	}
	badFile := file != "" && !isFile(file[0])
	if len(file) > 1 || badFile && rank == "" || lead == "" && rank != "" && said.piece == NoKind {
		return parts, Unreadable
	}
	var onBoard bool
	parts.to, onBoard = ParseSquare(match[4] + match[5])
	if rank != "" {
		origin, ok := ParseSquare("a" + rank)
		parts.rank, onBoard = origin.Rank(), onBoard && ok
	}
	if !onBoard || badFile {
		return parts, OffBoard
	}
	return parts, ""
}

// repeatsName reports whether a piece was given by name and by letter, as in "ridire Df3".
func repeatsName(lead, rank string, named Kind, letters Letters) bool {
	if named == NoKind || lead == "" || letters.kind(lead[0]) != named && letters.other().kind(lead[0]) != named {
		return false
	}
	return len(lead) == 2 || !isFile(lead[0]) || rank == "" && lead[0] == upper(lead[0])
}

func isFile(letter byte) bool { return 'a' <= lower(letter) && lower(letter) <= 'h' }

func fileNumber(letter byte) int { return int(lower(letter) - 'a') }

// request is a move as far as it was specified.
type request struct {
	piece     Kind     // NoKind if only squares were given
	origins   Bitboard // a square, a file, a rank or the whole board
	to        Square
	promotion Kind
	implied   bool // the origin was worked out from a file, as in "exd5"
}

func (p *Position) interpret(parts moveParts, letters Letters) request {
	return p.request(parts, letters, p.leadIsPiece(parts, letters))
}

// leadIsPiece settles the letters b, c, d and e, which are files and pieces both.
func (p *Position) leadIsPiece(parts moveParts, letters Letters) bool {
	if parts.piece != NoKind || parts.lead == "" || letters.kind(parts.lead[0]) == NoKind {
		return false
	}
	first := parts.lead[0]
	switch {
	case len(parts.lead) == 2 || !isFile(first):
		return true
	case parts.rank >= 0:
		return first == upper(first) && p.needsRank(letters.kind(first), parts.rank, parts.to)
	case first == upper(first):
		return true
	}
	// "bb5" is no way to write a pawn's move, but "bxb5" may be a child's attempt.
	sideways := abs(fileNumber(first) - parts.to.File())
	pawnLike := sideways == 1 || sideways == 0 && parts.captures
	hasPawn := p.At(p.impliedPawn(first, parts.to)) == NewPiece(p.turn, Pawn)
	return (!pawnLike || !hasPawn) && letters.own(first) != NoKind
}

// needsRank reports whether a piece on that rank must name it to reach the target.
func (p *Position) needsRank(k Kind, rank int, to Square) bool {
	able := p.ableToReach(NewPiece(p.turn, k), to)
	from := able & rankOf(SquareAt(0, rank))
	return from.Count() == 1 && (able & fileOf(from.First())).several()
}

// impliedPawn is where the pawn of a capture such as "bxc3" would stand.
func (p *Position) impliedPawn(file byte, to Square) Square {
	return SquareAt(fileNumber(file), to.Rank()-p.turn.forward()/8)
}

func (p *Position) request(parts moveParts, letters Letters, leadIsPiece bool) request {
	r := request{piece: parts.piece, origins: everywhere, to: parts.to, promotion: parts.promotion}
	if parts.promotionLetter != 0 {
		r.promotion = letters.kind(parts.promotionLetter)
	}
	file := parts.lead
	if leadIsPiece {
		r.piece, file = letters.kind(file[0]), file[1:]
	}
	if file != "" {
		r.origins &= fileOf(SquareAt(fileNumber(file[0]), 0))
	}
	if parts.rank >= 0 {
		r.origins &= rankOf(SquareAt(0, parts.rank))
	}
	if r.piece != NoKind || !r.origins.several() {
		return r
	}
	r.piece = Pawn
	switch {
	case file == "" && !parts.captures:
		r.origins = fileOf(r.to)
	case file != "" && fileNumber(file[0]) != r.to.File():
		if implied := p.impliedPawn(file[0], r.to); implied != NoSquare {
			r.origins, r.implied = implied.bit(), true
		}
	}
	return r
}

// alternative looks for another legal reading of the same text.
func (g *Game) alternative(parts moveParts, letters Letters, taken Verdict) Move {
	p := &g.current
	readings := []request{p.interpret(parts, letters.other())}
	switch {
	case parts.piece != NoKind:
	case parts.lead == "":
		// A capture typed as its bare target.
		parts.captures = true
		readings = append(readings, p.request(parts, letters, false))
	case len(parts.lead) == 1 && strings.ContainsRune("bcde", rune(lower(parts.lead[0]))):
		readings = append(readings, p.request(parts, letters, false))
		for _, set := range []Letters{letters, letters.other()} {
			// Another set and another case at once is too far from a legal move.
			if (set == letters || !taken.Legal()) && p.couldBePiece(parts, set) {
				readings = append(readings, p.request(parts, set, true))
			}
		}
	}
	for _, reading := range readings {
		if v := g.resolve(reading); v.Legal() && v.Move != taken.Move {
			return v.Move
		}
	}
	return NoMove
}

// couldBePiece reports whether the lone first letter may have been meant as a
// piece. Two plain squares, such as "d2d4", are not a knight's move from rank 2.
func (p *Position) couldBePiece(parts moveParts, letters Letters) bool {
	first := parts.lead[0]
	kind := letters.own(first)
	if kind == NoKind || parts.rank < 0 {
		return kind != NoKind
	}
	if p.Side(p.turn).Has(SquareAt(fileNumber(first), parts.rank)) {
		return false
	}
	return first == upper(first) || p.needsRank(kind, parts.rank, parts.to)
}
