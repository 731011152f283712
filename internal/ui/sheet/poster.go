package sheet

import (
	"ficheall/internal/chess/engine"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// poster is one page, so its type shrinks to suit two languages or a school's own wording.
func (d *document) poster() {
	const columns, between, phrasesHeight = 3, 5.0, 66.0
	d.begin()
	d.flow(stack(d.title(message("sheet.poster.title"), rules.NoPiece), gap(1), divider(thick), gap(3)))
	width := (textWidth - between*(columns-1)) / columns
	height := (foot - d.y - phrasesHeight) / 2
	for i, kind := range []rules.Kind{rules.King, rules.Queen, rules.Rook, rules.Bishop, rules.Knight, rules.Pawn} {
		d.pieceCard(kind, width, height-2).draw(d, margin+float64(i%columns)*(width+between), d.y+float64(i/columns)*height)
	}
	d.y = foot - phrasesHeight

	// The phrases are said in Irish, and the English page gives each with its meaning.
	glossed := d.voices[0]
	if last := d.voices[len(d.voices)-1]; last.Language() == locales.English {
		glossed = last
	}
	heading := fitted(8, 16, func(size float64) block {
		return setting{width: textWidth, size: size, face: bold}.plain(d.inline(message("sheet.poster.phrases")))
	})
	head := stack(divider(thick), gap(2), heading, gap(2))
	lists := fitted(phrasesHeight-head.height(), 13, func(size float64) block {
		s := setting{width: width, size: size}
		var moments []block
		for _, ids := range [][2]locales.ID{
			{"sheet.poster.before", "sheet.poster.say-before"},
			{"sheet.poster.during", "sheet.poster.say-during"},
			{"sheet.poster.after", "sheet.poster.say-after"},
		} {
			moments = append(moments, stack(d.stacked(s.in(bold), setting.plain, message(ids[0])), gap(1), s.markdown(glossed.Text(ids[1]))))
		}
		return beside(width+between, moments...)
	})
	stack(head, lists).draw(d, margin, d.y)
}

func (v voices) pieceCard(kind rules.Kind, width, height float64) block {
	const figure = 13.0
	piece := rules.NewPiece(rules.White, kind)
	names := fitted(figure, 15, func(size float64) block {
		return v.stacked(setting{width: width - figure - 1, size: size, face: bold}, setting.plain, func(p present.Presenter) string {
			name := p.Say("ask.becomes", locales.Args{Piece: locales.Placed{Piece: piece}})
			if kind != rules.Pawn && p.Language() == v[0].Language() {
				name += " (" + p.Letters.Of(kind) + ")"
			}
			return name
		})
	})
	head := block{{figure + 1, func(d *document, x, y float64) {
		d.piece(piece, x, y, figure)
		names.draw(d, x+figure+1, y+(figure-names.height())/2)
	}}}
	board := movesOf(piece)
	top := stack(head, diagram(&board, width-edge-float64(5*len(v)-3)), gap(1))
	if kind != rules.King {
		worth := v.inline(saying("sheet.poster.worth", locales.Args{Count: engine.Value(kind)}))
		top = stack(top, fitted(4.5, 9.5, func(size float64) block { return setting{width: width, size: size, face: bold}.plain(worth) }))
	}
	return stack(top, fitted(height-top.height(), 12.5-2*float64(len(v)), func(size float64) block {
		return v.stacked(setting{width: width, size: size}, setting.markdown, message(locales.ID("sheet.poster.moves."+kind.String())))
	}))
}

// movesOf marks where a piece can go from the middle of the board. A pawn is at
// home, with something to capture.
func movesOf(piece rules.Piece) present.Board {
	var board present.Board
	from := rules.SquareAt(3, 3)
	if piece.Kind() == rules.Pawn {
		from = rules.SquareAt(3, 1)
		prey := rules.SquareAt(4, 2)
		board.Pieces[prey], board.Arrows = rules.NewPiece(rules.Black, rules.Pawn), []present.Arrow{{From: from, To: prey}}
	}
	board.Pieces[from] = piece
	if position, err := rules.NewPosition(board.Pieces, piece.Color()); err == nil {
		for s := range (position.Targets(from) &^ position.Occupied()).All() {
			board.Marks[s] = present.Reach
		}
	}
	return board
}
