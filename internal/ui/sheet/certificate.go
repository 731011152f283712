package sheet

import (
	"time"

	"codeberg.org/go-pdf/fpdf"

	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
)

// Certificate is what every pupil's certificate says.
type Certificate struct {
	// Reason replaces the usual praise, if it is set.
	Reason string
	// Date may be zero, to be written by hand.
	Date time.Time
}

func (d *document) certificate(c *Certificate, name string) {
	praise := message("sheet.certificate.praise")
	if reason := textfile.OneLine(c.Reason); reason != "" {
		praise = func(present.Presenter) string { return reason }
	}
	d.certify(name, c.Date, func(s setting) block { return d.stacked(s, setting.plain, praise) })
}

// certify has the name stand alone, where Irish does not change it.
func (d *document) certify(name string, day time.Time, citation func(setting) block) {
	const width, height, inset = pageHeight, pageWidth, 34.0
	d.pdf.AddPageFormat("L", fpdf.SizeType{Wd: pageWidth, Ht: pageHeight})
	d.chequeredBorder(width, height)
	centre := func(top, room, size float64, f face, set func(setting) block) {
		b := fitted(room, size, func(size float64) block {
			return set(setting{width: width - 2*inset, size: size, face: f, centred: true})
		})
		b.draw(d, inset, top+(room-b.height())/2)
	}

	const figure = 19.0
	start := rules.Start()
	for file := range 8 {
		piece := start.At(rules.SquareAt(file, 7*(file%2)))
		d.stampAcross(piece, width/2+float64(file-4)*figure, 29, figure)
	}
	centre(52, 28, 40, bold, func(s setting) block { return d.stacked(s, setting.plain, message("sheet.certificate.title")) })
	centre(86, 26, 42, bold, func(s setting) block { return s.plain(name) })
	d.rule(inset, 113, width-2*inset, thick)
	centre(116, 36, 18, regular, citation)
	centre(153, 12, 22, bold, func(s setting) block {
		return s.plain("★ " + d.inline(message("sheet.certificate.well-done")) + " ★")
	})

	date := ""
	if !day.IsZero() {
		date = d.voices[0].Say("sheet.day", locales.Args{Date: day})
	}
	half := setting{width: width/2 - inset - 6, size: 12}
	beside(half.width+12,
		half.blank(d.inline(message("sheet.certificate.teacher"))+":", ""), half.blank(d.inline(message("sheet.date"))+":", date),
	).draw(d, inset, 169)
}

// stampAcross draws a piece on a page that lies on its side.
func (d *document) stampAcross(piece rules.Piece, x, y, side float64) {
	// fpdf places a template as if the page were upright.
	d.piece(piece, x, y+pageHeight-pageWidth, side)
}

// chequeredBorder is two rows of squares round the page.
func (d *document) chequeredBorder(width, height float64) {
	const square, columns, rows = 4.0, 68, 46
	left, top := (width-columns*square)/2, (height-rows*square)/2
	for row := range rows {
		for column := range columns {
			if min(row, column, rows-1-row, columns-1-column) < 2 && (row+column)%2 == 1 {
				d.pdf.Rect(left+float64(column)*square, top+float64(row)*square, square, square, "F")
			}
		}
	}
	d.pdf.SetLineWidth(thick)
	d.pdf.Rect(left, top, columns*square, rows*square, "D")
	d.pdf.Rect(left+2*square, top+2*square, (columns-4)*square, (rows-4)*square, "D")
}
