package sheet

// column is one column of a listing. One of no width is left out.
type column struct {
	heading string
	width   float64
	face    face
	centred bool
}

// listing is a ruled table, whose headings are repeated on every page.
type listing struct {
	columns []column
	size    float64
	rows    [][]string
}

// The room around a cell's text.
const cellInset, cellPadding = 1.5, 1.1

func (l *listing) add(cells ...string) { l.rows = append(l.rows, cells) }

func (d *document) list(l *listing) {
	headings := l.headings()
	for i, cells := range l.rows {
		row := l.row(cells)
		if i == 0 || d.y+row.height() > foot {
			row = stack(headings, row)
		}
		d.together(row)
	}
}

func (l *listing) headings() block {
	const size = 9
	var cells []block
	for _, c := range l.columns {
		cells = append(cells, c.cell(c.setting(size).in(bold), c.heading))
	}
	return stack(l.across(cells), divider(thick))
}

func (l *listing) row(texts []string) block {
	var cells []block
	for i, c := range l.columns {
		cells = append(cells, c.cell(c.setting(l.size), texts[i]))
	}
	return stack(l.across(cells), divider(thin))
}

func (c column) setting(size float64) setting {
	return setting{width: c.width - 2*cellInset, size: size, face: c.face, centred: c.centred}
}

// cell lets a long text take a second line before its type shrinks.
func (c column) cell(s setting, text string) block {
	if c.width == 0 {
		return nil
	}
	return s.within(2*s.lineHeight(), text)
}

func (l *listing) across(cells []block) block {
	height := 0.0
	for _, cell := range cells {
		height = max(height, cell.height()+2*cellPadding)
	}
	return block{{height, func(d *document, x, y float64) {
		for i, cell := range cells {
			cell.draw(d, x+cellInset, y+(height-cell.height())/2)
			x += l.columns[i].width
		}
	}}}
}
