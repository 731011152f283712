package sheet

import (
	"slices"
	"strings"
)

// Lengths are in millimetres, and sizes of type in points.
const (
	point   = 25.4 / 72
	leading = 1.32
)

// span is text in one face.
type span struct {
	text string
	face face
}

// line is a strip of a page, which is never split. Draw is nil for a gap.
type line struct {
	height float64
	draw   func(d *document, x, y float64)
}

// block is lines, one below another.
type block []line

func gap(height float64) block { return block{{height: height}} }

func stack(blocks ...block) block { return slices.Concat(blocks...) }

func (b block) height() (sum float64) {
	for _, l := range b {
		sum += l.height
	}
	return sum
}

func (b block) draw(d *document, x, y float64) {
	for _, l := range b {
		if l.draw != nil {
			l.draw(d, x, y)
		}
		y += l.height
	}
}

func (b block) indented(by float64) block {
	moved := make(block, len(b))
	for i, l := range b {
		moved[i] = line{l.height, func(d *document, x, y float64) { block{l}.draw(d, x+by, y) }}
	}
	return moved
}

// hanging puts a label, such as a bullet, in a margin to the left of a block.
func (b block) hanging(label block, margin float64) block {
	return stack(block{{draw: label.draw}}, b.indented(margin))
}

// beside sets blocks side by side, a pitch apart, as one line.
func beside(pitch float64, columns ...block) block {
	row := line{draw: func(d *document, x, y float64) {
		for i, column := range columns {
			column.draw(d, x+float64(i)*pitch, y)
		}
	}}
	for _, column := range columns {
		row.height = max(row.height, column.height())
	}
	return block{row}
}

// fitted shrinks type until what is built with it is low enough, and if need be cuts it short.
func fitted(height, size float64, build func(size float64) block) block {
	const smallest, hopeless = 5.5, 20
	b := build(size)
	for b.height() > height && size > smallest {
		size *= 0.94
		if b.height() > hopeless*height {
			size = smallest
		}
		b = build(size)
	}
	for b.height() > height {
		b = b[:len(b)-1]
	}
	return b
}

// abridged spares fitted from setting, for every pupil, what it would only cut off.
func abridged(text string, most int) string {
	count := 0
	for i := range text {
		count++
		if count > most {
			return text[:i] + "…"
		}
	}
	return text
}

// setting is how text is set.
type setting struct {
	width, size float64
	face        face
	centred     bool
}

func (s setting) in(f face) setting {
	s.face |= f
	return s
}

func (s setting) narrower(by float64) setting {
	s.width = max(s.width-by, s.size) // wider than any letter, however deep a list goes
	return s
}

func (s setting) lineHeight() float64 { return s.size * point * leading }

// plain sets text as it is.
func (s setting) plain(text string) block { return s.wrap([]span{{text: text}}) }

// wrap breaks lines at spaces only, so t-easpag and O-O-O stay whole.
func (s setting) wrap(spans []span) (lines block) {
	var current []span
	used := 0.0
	flush := func() {
		lines, current, used = append(lines, s.line(current, used)), nil, 0
	}
	for _, w := range s.words(spans) {
		if w == nil {
			flush()
			continue
		}
		width := s.measure(w)
		if len(current) > 0 {
			space := span{" ", current[len(current)-1].face}
			if spaced := used + s.measure([]span{space}); spaced+width > s.width {
				flush()
			} else {
				current, used = joined(current, space), spaced
			}
		}
		current, used = joined(current, w...), used+width
	}
	if len(current) > 0 {
		flush()
	}
	return lines
}

// words gives nil for a line break, and cuts up a word that is wider than a line.
func (s setting) words(spans []span) (words [][]span) {
	var word []span
	used := 0.0
	end := func() {
		if len(word) > 0 {
			words, word, used = append(words, word), nil, 0
		}
	}
	for _, sp := range spans {
		f := sp.face | s.face
		for _, r := range f.printable(sp.text) {
			width := f.width(string(r), s.size)
			breaks := r == '\n' || r == ' ' && !isNumber(word)
			if breaks || used+width > s.width {
				end()
			}
			if r == '\n' {
				words = append(words, nil)
			} else if !breaks {
				word, used = joined(word, span{string(r), f}), used+width
			}
		}
	}
	end()
	return words
}

// isNumber finds the 2 of "2 bheart" and of "2. Df3", which stays with what follows it.
func isNumber(word []span) bool {
	return len(word) == 1 && strings.Trim(strings.TrimRight(word[0].text, "."), "0123456789") == ""
}

// joined keeps text of one face in one span, so that a reader selects it as words.
func joined(spans []span, more ...span) []span {
	for _, sp := range more {
		if last := len(spans) - 1; last >= 0 && spans[last].face == sp.face {
			spans[last].text += sp.text
		} else {
			spans = append(spans, sp)
		}
	}
	return spans
}

func (s setting) measure(spans []span) (width float64) {
	for _, sp := range spans {
		width += sp.face.width(sp.text, s.size)
	}
	return width
}

func (s setting) line(spans []span, width float64) line {
	return line{s.lineHeight(), func(d *document, x, y float64) {
		if s.centred {
			x += (s.width - width) / 2
		}
		for _, sp := range spans {
			d.write(x, y+s.size*point, sp, s.size)
			x += sp.face.width(sp.text, s.size)
		}
	}}
}

// blank is a label and then a rule to write on, which may have a value on it already.
func (s setting) blank(label, value string) block {
	const height, space = 9.0, 2.0
	label = s.face.printable(strings.TrimSpace(label))
	start := min(s.face.width(label, s.size)+space, s.width*2/3)
	words := func(width, size float64, f face, text string) block {
		return fitted(height, size, func(size float64) block { return setting{width: width, size: size, face: f}.plain(text) })
	}
	left, right := words(start, s.size, s.face, label), words(s.width-start-space, s.size+1, bold, value)
	return block{{height, func(d *document, x, y float64) {
		left.draw(d, x, y+height-left.height())
		right.draw(d, x+start+space/2, y+height-right.height()-0.4)
		d.rule(x+start, y+height-0.4, s.width-start, thin)
	}}}
}

// within sets plain text no higher than a height, and shrinks it rather than break a word.
func (s setting) within(height float64, text string) block {
	const smallest, slack = 7, 0.01
	for word := range strings.FieldsSeq(text) {
		if width := s.face.width(s.face.printable(word), s.size); width > s.width {
			s.size = max(s.size*(s.width-slack)/width, min(s.size, smallest))
		}
	}
	return fitted(height, s.size, func(size float64) block {
		s.size = size
		return s.plain(text)
	})
}

// middled makes a block one line of a height, with the same room above it as below.
func (b block) middled(height float64) block {
	return block{{height, func(d *document, x, y float64) { b.draw(d, x, y+(height-b.height())/2) }}}
}
