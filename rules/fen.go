package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

const (
	castlingLetters = "KQkq"
	// Shredder names a right by its rook's file.
	shredderLetters = "HAha"
)

var castlingCorners = [len(castlingLetters)]Square{7, 0, 63, 56}

// Start returns the position in which a game begins.
func Start() Position {
	p, _ := ParseFEN(startFEN) // a constant, which the tests read
	return p
}

// ParseFEN reads a position as people paste it: bare, in quotes, after a label,
// as a tag of PGN, or in a link to Lichess or Chess.com, which is never fetched.
// Missing fields default to "w - - 0 1", move number 0 is read as 1, and a
// castling right whose king or rook is away from home is dropped. An error is
// one or more [*PositionError].
func ParseFEN(fen string) (Position, error) {
	s, _, err := readFEN(fen)
	if err != nil {
		return Position{}, err
	}
	return s.position()
}

// FENGives reports which of its fields about the past a FEN has, as [ParseFEN] reads
// it. The position does not tell a dash from a field that was left out.
func FENGives(fen string) (castling, enPassant bool) {
	_, present, _ := readFEN(fen)
	return slices.Contains(present, FlawCastling), slices.Contains(present, FlawEnPassant)
}

// readFEN also lists the fields after the board, each by the flaw that it could have.
func readFEN(fen string) (s setup, present []Flaw, err error) {
	fields, err := pastedFields(fen)
	if err != nil {
		return s, nil, err
	}
	if len(fields) == 0 {
		return s, nil, &PositionError{Flaw: FlawEmpty}
	}
	if i := slices.IndexFunc(fields, func(field string) bool { return strings.Count(field, "/") == 7 }); i > 0 {
		return s, nil, &PositionError{Flaw: FlawExtraField, Text: strings.Join(fields[:i], " ")}
	}
	s.enPassant = NoSquare
	if err := s.readBoard(fields[0]); err != nil {
		return s, nil, err
	}
	present, err = s.readFields(fields[1:])
	return s, present, err
}

// readFields reads what follows the board.
func (s *setup) readFields(given []string) (present []Flaw, err error) {
	for _, field := range []struct {
		flaw Flaw
		read func(string) bool
		// isLater tells that this field was left out, by the look of the text in its place.
		isLater func(string) bool
	}{
		{FlawTurn, s.readTurn, nil},
		{FlawCastling, s.readCastling, endsInDigit},
		{FlawEnPassant, s.readEnPassant, isNumber},
		{FlawCounter, counterReader(&s.halfMoves), nil},
		{FlawCounter, counterReader(&s.fullMoves), nil},
	} {
		if len(given) == 0 || field.isLater != nil && field.isLater(given[0]) {
			continue
		}
		if !field.read(given[0]) {
			return nil, &PositionError{Flaw: field.flaw, Text: given[0]}
		}
		present = append(present, field.flaw)
		given = given[1:]
	}
	if len(given) > 0 {
		return nil, &PositionError{Flaw: FlawExtraField, Text: given[0]}
	}
	return present, nil
}

const digits = "0123456789"

func isNumber(text string) bool { return strings.Trim(text, digits) == "" }

func endsInDigit(text string) bool { return strings.TrimRight(text, digits) != text }

func isBlank(field string) bool { return strings.Trim(field, "-") == "" }

func (s *setup) readBoard(text string) error {
	rows := strings.Split(text, "/")
	if len(rows) != 8 {
		return &PositionError{Flaw: FlawRankCount, Text: text}
	}
	for i, row := range rows {
		file := 0
		for _, r := range row {
			if '1' <= r && r <= '9' {
				file += int(r - '0')
				continue
			}
			if r > unicode.MaxASCII || EnglishLetters.own(byte(r)) == NoKind {
				return &PositionError{Flaw: FlawPiece, Text: string(r)}
			}
			side := White
			if unicode.IsLower(r) {
				side = Black
			}
			if file < 8 {
				s.board[SquareAt(file, 7-i)] = NewPiece(side, EnglishLetters.own(byte(r)))
			}
			file++
		}
		if file != 8 {
			return &PositionError{Flaw: FlawRankLength, Text: row}
		}
	}
	return nil
}

func (s *setup) readTurn(text string) bool {
	if strings.EqualFold(text, "b") {
		s.turn = Black
		return true
	}
	return strings.EqualFold(text, "w")
}

func (s *setup) readCastling(text string) bool {
	for _, r := range strings.ReplaceAll(text, "-", "") {
		i := strings.IndexRune(castlingLetters, r)
		if i < 0 {
			i = strings.IndexRune(shredderLetters, r)
			if i < 0 || s.kingIsOfChess960(castlingCorners[i]) {
				return false
			}
		}
		s.castling |= castlingCorners[i].bit()
	}
	return true
}

// kingIsOfChess960 reports whether the king that would castle with the rook in a
// corner stands on its first rank, but not at home.
func (s *setup) kingIsOfChess960(corner Square) bool {
	side := White
	if corner.Rank() > 0 {
		side = Black
	}
	for square := range rankOf(corner).All() {
		if s.board[square] == NewPiece(side, King) {
			return square != kingHome(side)
		}
	}
	return false
}

func (s *setup) readEnPassant(text string) (ok bool) {
	s.enPassant, ok = ParseSquare(text)
	return ok || isBlank(text)
}

func counterReader(counter *int32) func(string) bool {
	return func(text string) bool {
		n, err := strconv.ParseUint(text, 10, 30)
		*counter = int32(n)
		return err == nil || isBlank(text)
	}
}

// FEN writes the position. It names the en passant square only when that
// capture is legal.
func (p *Position) FEN() string {
	var placement []byte
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			piece := p.board[SquareAt(file, rank)]
			switch {
			case piece == NoPiece && file > 0 && p.board[SquareAt(file-1, rank)] == NoPiece:
				placement[len(placement)-1]++
			case piece == NoPiece:
				placement = append(placement, '1')
			case piece.Color() == White:
				placement = append(placement, EnglishLetters.letter(piece.Kind()))
			default:
				placement = append(placement, lower(EnglishLetters.letter(piece.Kind())))
			}
		}
		if rank > 0 {
			placement = append(placement, '/')
		}
	}
	castling := ""
	for i, corner := range castlingCorners {
		if p.castling.Has(corner) {
			castling += castlingLetters[i : i+1]
		}
	}
	if castling == "" {
		castling = "-"
	}
	return fmt.Sprintf("%s %c %s %s %d %d", placement, "wb"[p.turn], castling, p.legalEnPassant(), p.halfMoves, p.fullMoves)
}
