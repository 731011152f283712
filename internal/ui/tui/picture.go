package tui

import (
	"image"
	"strings"
)

// picture is pixels, two to a cell, with characters over some of the cells.
type picture struct {
	palette       *palette
	ascii         bool
	columns, rows int
	pixels        []colour
	letters       map[image.Point]letter
}

type letter struct {
	text       string
	fore, back colour
}

func (m *model) newPicture(columns, rows int) *picture {
	return &picture{
		palette: &m.palette, ascii: m.style(0).ASCII, columns: columns, rows: rows,
		pixels: make([]colour, columns*rows*2), letters: map[image.Point]letter{},
	}
}

func (p *picture) set(x, y int, c colour) {
	if x >= 0 && x < p.columns && y >= 0 && y < 2*p.rows {
		p.pixels[y*p.columns+x] = c
	}
}

// fill colours an area that is given in cells.
func (p *picture) fill(cells image.Rectangle, c colour) {
	for y := 2 * cells.Min.Y; y < 2*cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			p.set(x, y, c)
		}
	}
}

// line joins two pixels.
func (p *picture) line(from, to image.Point, c colour) {
	d := to.Sub(from)
	steps := max(d.X, -d.X, d.Y, -d.Y, 1)
	for i := range steps + 1 {
		at := from.Add(d.Mul(i).Div(steps))
		p.set(at.X, at.Y, c)
	}
}

// stamp draws a sprite in the middle of an area of cells, with a rim one pixel wide.
func (p *picture) stamp(cells image.Rectangle, s sprite, zoom int, body, rim colour, rimmed bool) {
	left := cells.Min.X + (cells.Dx()-len(s[0])*zoom)/2
	top := 2*cells.Min.Y + (2*cells.Dy()-len(s)*zoom)/2
	solid := func(x, y int) bool {
		return x >= 0 && y >= 0 && y/zoom < len(s) && x/zoom < len(s[0]) && s[y/zoom][x/zoom] == '#'
	}
	for y := -1; y <= len(s)*zoom; y++ {
		for x := -1; x <= len(s[0])*zoom; x++ {
			if solid(x, y) {
				p.set(left+x, top+y, body)
			} else if rimmed && (solid(x-1, y) || solid(x+1, y) || solid(x, y-1) || solid(x, y+1)) {
				p.set(left+x, top+y, rim)
			}
		}
	}
}

func (p *picture) write(x, y int, text string, fore, back colour) {
	p.letters[image.Pt(x, y)] = letter{text, fore, back}
}

func (p *picture) cell(x, y int) letter {
	if l, ok := p.letters[image.Pt(x, y)]; ok {
		return l
	}
	top, bottom := p.pixels[2*y*p.columns+x], p.pixels[(2*y+1)*p.columns+x]
	// The lower half is the one drawn, since many fonts leave a gap above the upper.
	l := letter{" ", bottom, top}
	switch {
	case top == ink && bottom == ink:
		l.text = "█"
	case bottom == ink || top != bottom && !p.palette.colourless:
		l.text = "▄"
	case top == shade && bottom == shade && p.ascii:
		l.text = ":"
	case top == shade && bottom == shade:
		l.text = "░"
	case top == ink:
		l.text = "▀"
	}
	return l
}

func (p *picture) lines() []string {
	lines := make([]string, p.rows)
	for y := range lines {
		var line, run strings.Builder
		last := p.cell(0, y)
		for x := range p.columns {
			l := p.cell(x, y)
			if l.fore != last.fore || l.back != last.back {
				line.WriteString(p.palette.pen(last.fore, last.back).paint(run.String()))
				run.Reset()
			}
			run.WriteString(l.text)
			last = l
		}
		lines[y] = line.String() + p.palette.pen(last.fore, last.back).paint(run.String())
	}
	return lines
}
