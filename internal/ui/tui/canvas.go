package tui

import (
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// canvas is one drawing of the screen, with what its keys and clicks do.
type canvas struct {
	width, height int
	rows          [][]span
	zones         []zone
	keys          map[string]func()
	cursor        *tea.Cursor
	// spilled is the text that fell off the edge or onto other text, which is a fault.
	spilled []string
}

type span struct {
	x, width int
	text     string
}

type zone struct {
	area image.Rectangle
	do   func()
}

func newCanvas(width, height int) *canvas {
	return &canvas{width: width, height: height, rows: make([][]span, height), keys: map[string]func(){}}
}

func widthOf(text string) int { return ansi.StringWidth(text) }

func rect(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// put writes one line, and returns the column after it.
func (c *canvas) put(x, y int, text string) int {
	width := widthOf(text)
	switch {
	case width == 0:
	case x < 0 || x+width > c.width || y < 0 || y >= c.height,
		slices.ContainsFunc(c.rows[y], func(s span) bool { return s.x < x+width && x < s.x+s.width }):
		c.spilled = append(c.spilled, ansi.Strip(text))
	default:
		c.rows[y] = append(c.rows[y], span{x, width, text})
	}
	return x + width
}

// block writes lines one under another, and returns the row after them.
func (c *canvas) block(x, y int, lines []string) int {
	for i, line := range lines {
		c.put(x, y+i, line)
	}
	return y + len(lines)
}

// centre writes lines in the middle of an area's width.
func (c *canvas) centre(area image.Rectangle, y int, lines []string) int {
	for i, line := range lines {
		c.put(area.Min.X+(area.Dx()-widthOf(line))/2, y+i, line)
	}
	return y + len(lines)
}

func (c *canvas) onClick(area image.Rectangle, do func()) { c.zones = append(c.zones, zone{area, do}) }

func (c *canvas) click(x, y int) {
	if i := slices.IndexFunc(c.zones, func(z zone) bool { return image.Pt(x, y).In(z.area) }); i >= 0 {
		c.zones[i].do()
	}
}

func (c *canvas) String() string {
	var out strings.Builder
	for y, row := range c.rows {
		if y > 0 {
			out.WriteByte('\n')
		}
		slices.SortFunc(row, func(a, b span) int { return a.x - b.x })
		x := 0
		for _, s := range row {
			out.WriteString(strings.Repeat(" ", s.x-x) + s.text + ansi.ResetStyle)
			x = s.x + s.width
		}
	}
	return out.String()
}
