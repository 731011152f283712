package server

import (
	"ficheall/internal/chess/engine"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
	"ficheall/rules"
)

// countedKinds are in the order of the form. It offers up to the usual number of each,
// and on request the most that a side has if all its pawns become one.
var countedKinds = []struct {
	kind        rules.Kind
	usual, most int
}{{rules.Queen, 4, 9}, {rules.Rook, 4, 10}, {rules.Bishop, 4, 10}, {rules.Knight, 4, 10}, {rules.Pawn, 8, 8}}

// countRow asks how many of one piece are left.
type countRow struct {
	Piece       rules.Piece
	Field, Name string
	// Worth gives the piece's name and its points.
	Worth   string
	Numbers []int
	Usual   int
}

func countField(side rules.Color, kind rules.Kind) string { return side.String() + "-" + kind.String() }

func (v *tournamentVisit) countRows(side rules.Color) (rows []countRow) {
	for _, counted := range countedKinds {
		row := countRow{Piece: rules.NewPiece(side, counted.kind), Field: countField(side, counted.kind), Usual: counted.usual}
		args := locales.Args{Piece: locales.Placed{Piece: row.Piece}, Count: engine.Value(counted.kind)}
		row.Name, row.Worth = v.Say("organiser.count.piece", args), v.Say("organiser.count.worth", args)
		for number := range counted.most + 1 {
			row.Numbers = append(row.Numbers, number)
		}
		rows = append(rows, row)
	}
	return rows
}

func (v *tournamentVisit) countPieces() {
	var points [2]int
	for _, side := range []rules.Color{rules.White, rules.Black} {
		left := tournament.PiecesLeft{}
		for _, counted := range countedKinds {
			left[counted.kind] = v.postedNumber(countField(side, counted.kind))
			if left[counted.kind] < 0 || left[counted.kind] > counted.most {
				v.badRequest()
				return
			}
		}
		points[side] = left.Points()
	}
	v.took(v.director.Count(v.event.ID, v.postedBoard(), points[rules.White], points[rules.Black]))
	v.goOn(v.boardInRound(), v.boardPage)
}
