package tui

import (
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
)

// Every text reaches the canvas through one of the functions here, which make it safe.

// fit breaks any word that is wider than a line.
func fit(block string, width int) []string {
	if block == "" {
		return nil
	}
	return strings.Split(ansi.Hardwrap(block, width, true), "\n")
}

// plain wraps plain text.
func (m *model) plain(text string, width int) []string { return fit(m.style(width).Wrap(text), width) }

// line is plain text on one line, cut short if it must be.
func (m *model) line(text string, width int) string {
	return ansi.Truncate(textfile.OneLine(text), width, m.symbol("…", "..."))
}

func painted(p pen, lines []string) []string {
	out := make([]string, len(lines))
	for i, line := range lines {
		out[i] = p.paint(line)
	}
	return out
}

// passage is something that glamour has rendered, which is too slow to do for each key.
type passage struct {
	remark     present.Remark
	kind       passageKind
	width      int
	boardStyle profile.BoardStyle
}

type passageKind uint8

const (
	prose passageKind = iota
	phrase
	aRemark
)

func (m *model) render(kind passageKind, remark present.Remark, width int) []string {
	const mostKept = 256
	key := passage{remark, kind, width, m.BoardStyle}
	lines, ok := m.rendered[key]
	if ok {
		return lines
	}
	style := m.style(width)
	switch kind {
	case prose:
		lines = fit(style.Markdown(remark.Text), width)
	case phrase:
		lines = fit(style.Phrase(remark.Text), width)
	case aRemark:
		lines = fit(style.Remark(remark), width)
	}
	if len(m.rendered) >= mostKept {
		clear(m.rendered)
	}
	m.rendered[key] = lines
	return lines
}

func (m *model) markdown(text string, width int) []string {
	return m.render(prose, present.Remark{Text: text}, width)
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-widthOf(text), 0))
}

func size(columns, rows int) string { return strconv.Itoa(columns) + "x" + strconv.Itoa(rows) }

// flow sets items side by side, and returns where each goes and how many rows they take.
func flow(items []string, width int) (places []image.Point, rows int) {
	const gap = 2
	var at image.Point
	for _, item := range items {
		if at.X > 0 && at.X+widthOf(item) > width {
			at = image.Pt(0, at.Y+1)
		}
		places, rows = append(places, at), at.Y+1
		at.X += widthOf(item) + gap
	}
	return places, rows
}

// field is a line being typed. The arrow keys belong to the board, so it is edited from its end.
type field struct {
	text    string
	changed func()
}

func (f *field) set(text string) {
	f.text = text
	if f.changed != nil {
		f.changed()
	}
}

func (f *field) add(text string) {
	const longest = 100
	letters := []rune(f.text + strings.ReplaceAll(textfile.Printable(text), "\n", " "))
	f.set(string(letters[:min(len(letters), longest)]))
}

// take returns the line and clears it.
func (f *field) take() string {
	text := textfile.OneLine(f.text)
	f.text = ""
	return text
}

func (f *field) press(key tea.KeyPressMsg) {
	switch key.String() {
	case "backspace", "ctrl+h", "shift+backspace":
		_, last := utf8.DecodeLastRuneInString(f.text)
		f.set(f.text[:len(f.text)-last])
	case "ctrl+u", "delete":
		f.set("")
	default:
		if key.Text != "" {
			f.add(key.Text)
		}
	}
}

// draw shows the end of the line after a label, with the terminal's cursor.
func (f *field) draw(c *canvas, x, y, width int, label string) {
	x, width = c.put(x, y, bold.paint(label)), width-widthOf(label)-2
	c.cursor = tea.NewCursor(c.put(x, y, ansi.TruncateLeft(f.text, widthOf(f.text)-width, "")), y)
}
