package sheet

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/ui/pieces"
	"ficheall/locales"
	"ficheall/rules"
)

// An A4 page.
const (
	pageWidth, pageHeight = 210.0, 297.0
	margin                = 14.0
	textWidth             = pageWidth - 2*margin
	// foot is where the text ends, above the footer.
	foot = pageHeight - 17
)

// The weights of lines. Nothing is grey, which a photocopier would lose or blacken.
const thin, thick = 0.2, 0.6

// voices are the one or two languages of a sheet.
type voices []present.Presenter

func voicesOf(lib *library.Library, language locales.Language, both bool, letters rules.Letters) voices {
	v := voices{{Catalogue: lib.Catalogue(language), Letters: letters}}
	if both {
		v = append(v, present.Presenter{Catalogue: lib.Catalogue(language.Other()), Letters: letters})
	}
	return v
}

// all words a thing in each language, but only once if they agree.
func (v voices) all(say func(p present.Presenter) string) (texts []string) {
	for _, p := range v {
		if text := say(p); text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

// joined puts one language after the other.
func (v voices) joined(say func(p present.Presenter) string) string {
	return strings.Join(v.all(say), " / ")
}

// inline is joined for a title or label, which has a line or two at most.
func (v voices) inline(say func(p present.Presenter) string) string {
	const mostThatFit = 400
	return abridged(v.joined(say), mostThatFit)
}

// stacked puts the second language below the first, in italics.
func (v voices) stacked(s setting, set func(setting, string) block, say func(p present.Presenter) string) (b block) {
	for i, text := range v.all(say) {
		if i > 0 {
			s, b = s.in(italic), append(b, gap(s.lineHeight()*float64(min(len(b), 3))/6)...)
		}
		b = append(b, set(s, text)...)
	}
	return b
}

func message(id locales.ID) func(present.Presenter) string {
	return func(p present.Presenter) string { return p.Text(id) }
}

func saying(id locales.ID, args locales.Args) func(present.Presenter) string {
	return func(p present.Presenter) string { return p.Say(id, args) }
}

// document is a PDF being written.
type document struct {
	voices
	pdf     *fpdf.Fpdf
	loaded  [faces]bool
	figures map[rules.Piece]fpdf.Template
	squares fpdf.Template

	// y is where the next block goes.
	y float64
	// footer goes on every page of the part under way, of which page is the number.
	footer string
	page   int
}

func newDocument(v voices, title string) *document {
	pdf := fpdf.New("P", "mm", "A4", "")
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetTitle(regular.printable(title), true)
	pdf.SetCreator("Ficheall", false)
	pdf.SetLang(string(v[0].Language()))
	// The same order gives the same bytes.
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	return &document{voices: v, pdf: pdf, figures: map[rules.Piece]fpdf.Template{}}
}

func (d *document) bytes() ([]byte, error) {
	var file bytes.Buffer
	err := d.pdf.Output(&file)
	return withoutTemplateFonts(file.Bytes()), err
}

// withoutTemplateFonts renames the list of fonts that fpdf gives every template,
// keeping its length and so the file's offsets. Ours have no text, and poppler, which
// many viewers and print queues use, would load the fonts anew for each piece drawn.
func withoutTemplateFonts(pdf []byte) []byte {
	const resources = "/Resources \n<</ProcSet [/PDF /Text /ImageB /ImageC /ImageI]\n"
	return bytes.ReplaceAll(pdf, []byte(resources+"/Font"), []byte(resources+"/Idle"))
}

// write takes text that is printable already.
func (d *document) write(x, baseline float64, sp span, size float64) {
	const family = "dejavu"
	if !d.loaded[sp.face] {
		// fpdf writes into the font that it is given, which other documents share.
		d.pdf.AddUTF8FontFromBytes(family, sp.face.style(), slices.Clone(sp.face.file()))
		d.loaded[sp.face] = true
	}
	d.pdf.SetFont(family, sp.face.style(), size)
	d.pdf.Text(x, baseline, sp.text)
}

func (d *document) rule(x, y, width, weight float64) {
	d.pdf.SetLineWidth(weight)
	d.pdf.Line(x, y, x+width, y)
}

func divider(weight float64) block {
	return block{{weight, func(d *document, x, y float64) { d.rule(x, y, textWidth, weight) }}}
}

// begin starts a part on a new page. The notes go in its footer.
func (d *document) begin(notes ...string) {
	d.footer, d.page = present.Dotted("Ficheall", present.Dotted(notes...)), 0
	d.turnPage()
}

func (d *document) turnPage() {
	const size, numberWidth = 8, 10
	d.pdf.AddPage()
	d.page, d.y = d.page+1, margin
	fitted(6, size, func(size float64) block {
		return setting{width: textWidth - numberWidth, size: size}.plain(d.footer)
	}).draw(d, margin, foot+2)
	if d.page > 1 {
		number := strconv.Itoa(d.page)
		d.write(pageWidth-margin-regular.width(number, size), foot+2+size*point, span{text: number}, size)
	}
}

// keepRoom turns the page unless there is that much room, or no more to be had by turning.
func (d *document) keepRoom(height float64) {
	if d.y+height > foot && d.y > margin {
		d.turnPage()
	}
}

// flow adds a block, going on to further pages as need be.
func (d *document) flow(b block) {
	for _, l := range b {
		if l.draw != nil {
			d.keepRoom(l.height)
			l.draw(d, margin, d.y)
		}
		d.y += l.height
	}
}

// together adds a block on one page, if any page is long enough.
func (d *document) together(b block) {
	const leastStart = 70 // room for a board
	if height := b.height(); height <= foot-margin {
		d.keepRoom(height)
	} else {
		d.keepRoom(leastStart)
	}
	d.flow(b)
}

// title is a heading with an emblem before it.
func (v voices) title(say func(present.Presenter) string, emblem rules.Piece) block {
	const height, indent = 12.0, 14.0
	words := fitted(height, 20, func(size float64) block {
		return setting{width: textWidth - indent, size: size, face: bold}.plain(v.inline(say))
	})
	return block{{height, func(d *document, x, y float64) {
		d.emblem(emblem, x, y, height)
		words.draw(d, x+indent, y+(height-words.height())/2)
	}}}
}

// emblem is a corner of a board for a page that is about no one piece.
func (d *document) emblem(piece rules.Piece, x, y, side float64) {
	if piece != rules.NoPiece {
		d.piece(piece, x-1, y-0.5, side)
		return
	}
	const across, inset = 4, 1.5
	square := (side - 2*inset) / across
	x, y = x+thick, y+inset
	for i := range across * across {
		if row, column := i/across, i%across; (row+column)%2 == 1 {
			d.pdf.Rect(x+float64(column)*square, y+float64(row)*square, square, square, "F")
		}
	}
	d.pdf.SetLineWidth(2 * thin)
	d.pdf.Rect(x, y, across*square, across*square, "D")
}

// heading is the title of a pupil's sheet, with lines for their name and the date.
func (v voices) heading(say func(present.Presenter) string, emblem rules.Piece, name string) block {
	const nameWidth = 122
	return stack(v.title(say, emblem), beside(nameWidth+5,
		setting{width: nameWidth, size: 11}.blank(v.inline(message("sheet.name"))+":", name),
		setting{width: textWidth - nameWidth - 5, size: 11}.blank(v.inline(message("sheet.date"))+":", ""),
	), gap(3))
}

// LetterKey shows which piece each letter stands for.
func LetterKey(letters rules.Letters) string {
	var pairs []string
	for kind := rules.King; kind > rules.Pawn; kind-- {
		pairs = append(pairs, string(pieces.Symbol(rules.NewPiece(rules.White, kind)))+"\u00a0"+letters.Of(kind))
	}
	return strings.Join(pairs, "\u00a0\u00a0")
}
