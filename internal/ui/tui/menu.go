package tui

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ficheall/internal/learn/present"
)

// asideGap is the room between a menu's entries and its aside.
const asideGap = 3

// entry is one line of a menu.
type entry struct {
	label string
	// after is set at the right, and may hold colour.
	after string
	// heading comes before the entry, if it is set.
	heading string
	// means, if it is set, reports whether typed words stand for the entry.
	means func(text string) bool
	do    func()
}

// listing is what a menu shows. It is built afresh for each drawing, so that it
// follows a change of language.
type listing struct {
	title string
	// picture is shown at the top, in the largest size that there is room for.
	picture func(squareSize) inset
	intro   []string
	entries []entry
	// aside is shown beside the entries, in a percentage of the width.
	aside      func(width int) []string
	asideShare int
	// search labels the line that is typed. Without it, entries are numbered.
	search  string
	buttons []button
	// columnWidth, if it is set, fills the window with columns that wide or more.
	columnWidth int
}

// menu is a page of entries. A long one runs on in columns, and then in pages.
type menu struct {
	*model
	list func() listing
	// refresh is called on coming back to the menu, and may be nil.
	refresh       func()
	keepsLanguage bool

	at    int
	typed field
	side  scroller
	// These are from the latest drawing.
	shown   listing
	slots   []slot
	columns int
}

// slot is where an entry is drawn. Columns are counted across all the pages.
type slot struct {
	column, row int
	lines       []string
}

func (m *model) newMenu(list func() listing) *menu {
	u := &menu{model: m, list: list}
	u.typed.changed = func() {
		if u.shown.search != "" {
			u.choose(0)
		} else if n, err := strconv.Atoi(u.typed.text); err == nil && n <= len(u.shown.entries) {
			u.choose(n - 1)
		}
	}
	return u
}

func (u *menu) typing() *field { return &u.typed }

func (u *menu) choose(index int) { u.at, u.side.top = max(min(index, len(u.shown.entries)-1), 0), 0 }

func (u *menu) draw(c *canvas) {
	u.shown = u.list()
	l := &u.shown
	u.at = max(min(u.at, len(l.entries)-1), 0)
	if len(l.entries) > 0 && l.entries[u.at].do != nil {
		l.buttons = slices.Insert(l.buttons, 0, button{"Enter", u.Text("screen.key.choose"), u.enter})
	}
	area := u.frame(c, l.title, u.name, 1, l.buttons...)
	if l.columnWidth == 0 {
		area = narrowed(area, max(leastWidth-4, c.width*5/8))
	}
	area = u.drawTop(c, area)
	if u.shown.search == "" && u.typed.text != "" {
		u.typed.draw(c, area.Max.X-20, area.Max.Y-1, 20, "> ")
	}
	if l.aside != nil {
		side := image.Rect(area.Max.X-area.Dx()*l.asideShare/100, area.Min.Y, area.Max.X, area.Max.Y-1)
		lines := l.aside(side.Dx())
		u.side.measure(len(lines), side.Dy())
		u.side.draw(u.model, c, side, lines)
		area.Max.X = side.Min.X - asideGap
	}
	u.drawEntries(c, area)
}

// drawTop draws what comes above the entries, and returns the room that is left.
func (u *menu) drawTop(c *canvas, area image.Rectangle) image.Rectangle {
	l := &u.shown
	var intro []string
	for _, text := range l.intro {
		intro = append(intro, u.plain(text, area.Dx())...)
	}
	intro = intro[:min(len(intro), area.Dy()/2)]
	spare := area.Dy() - len(intro) - u.rowsOfEntries(area.Dx()) - 2*min(len(intro), 1) - 1
	if l.search != "" {
		spare -= 2
	}
	for size := squareSize(min(c.height/8, 6) + 1); l.picture != nil && size > 1; size-- {
		if picture := l.picture(size); picture.fits(area.Dx(), spare-1) {
			area.Min.Y = 1 + c.crown(area, picture)
			break
		}
	}
	if len(intro) > 0 {
		area.Min.Y = 1 + c.centre(area, area.Min.Y, painted(bold, intro))
	}
	if l.search != "" {
		u.typed.draw(c, area.Min.X, area.Min.Y, area.Dx(), u.line(l.search, area.Dx()/2)+" ")
		area.Min.Y += 2
	}
	return area
}

// rowsOfEntries allows for the labels that wrap beside an aside.
func (u *menu) rowsOfEntries(width int) (rows int) {
	l := &u.shown
	if l.aside == nil {
		return len(l.entries)
	}
	for i := range l.entries {
		rows += len(u.entryLines(i, width-width*l.asideShare/100-asideGap))
	}
	return rows
}

func (u *menu) drawEntries(c *canvas, area image.Rectangle) {
	const gap = 2
	if len(u.shown.entries) == 0 {
		u.slots = nil
		return
	}
	u.columns = 1
	if u.shown.columnWidth > 0 {
		u.columns = max((area.Dx()+gap)/(u.shown.columnWidth+gap), 1)
	}
	width, rows := (area.Dx()+gap)/u.columns-gap, area.Dy()-1
	u.arrange(width, rows-2, 1)
	if u.slots[len(u.slots)-1].column > 0 || u.shown.search != "" {
		u.arrange(width, rows, 0)
	}
	page := u.slots[u.at].column / u.columns
	for i, s := range u.slots {
		if s.column/u.columns != page {
			continue
		}
		x, y := area.Min.X+s.column%u.columns*(width+gap), area.Min.Y+s.row
		if heading := u.shown.entries[i].heading; heading != "" {
			text := u.line(heading, width-2) + " "
			c.put(x, y-1, bold.paint(text)+strings.Repeat(u.symbol("─", "-"), width-widthOf(text)))
		}
		c.block(x, y, s.lines)
		c.onClick(rect(x, y, width, len(s.lines)), func() {
			u.choose(i)
			u.run()
		})
	}
	u.turner(c, area.Min.X, area.Max.Y-1, page > 0, page < u.slots[len(u.slots)-1].column/u.columns, u.turn)
}

// arrange runs the entries down each column in turn, with some air between them.
func (u *menu) arrange(width, rows, air int) {
	u.slots = u.slots[:0]
	column, row := 0, 0
	for i, e := range u.shown.entries {
		lines, above := u.entryLines(i, width), 0
		lines = lines[:min(len(lines), rows-1)]
		if e.heading != "" {
			above, row = 1, row+min(row, 1)
		}
		if row > 0 && row+above+len(lines) > rows {
			column, row = column+1, 0
		}
		u.slots = append(u.slots, slot{column, row + above, lines})
		row += above + len(lines) + air
	}
}

func (u *menu) entryLines(index, width int) []string {
	e, lead := u.shown.entries[index], "  "
	if index == u.at {
		lead = u.symbol("► ", "> ")
	}
	if u.shown.search == "" {
		lead += fmt.Sprintf("%2d  ", index+1)
	}
	room := width - widthOf(lead)
	if e.after != "" {
		room -= widthOf(e.after) + 1
	}
	lines := u.plain(e.label, room)
	if len(lines) == 0 {
		lines = []string{""}
	}
	for i, line := range lines {
		lines[i] = lead + pad(line, room)
		if index == u.at {
			lines[i] = u.palette.chosen.paint(lines[i])
		}
		lead = pad("", widthOf(lead))
	}
	if e.after != "" {
		lines[0] += " " + e.after
	}
	return lines
}

func (u *menu) press(key tea.KeyPressMsg) {
	switch name := key.String(); name {
	case "up":
		u.step(u.at - 1)
	case "down":
		u.step(u.at + 1)
	case "home":
		u.step(0)
	case "end":
		u.step(len(u.slots))
	case "left":
		u.across(-1)
	case "right":
		u.across(1)
	case "pgup", "pgdown":
		if name == "pgup" && u.side.top > 0 || name == "pgdown" && u.side.hasMore() {
			u.side.press(key)
		} else {
			u.turn(key)
		}
	default:
		u.typed.press(key)
	}
}

// step forgets a number that was typed, since it is no longer the entry meant.
func (u *menu) step(index int) {
	u.choose(index)
	if u.shown.search == "" {
		u.typed.take()
	}
}

func (u *menu) turn(key tea.KeyPressMsg) {
	if key.Code == tea.KeyPgUp {
		u.across(-u.columns)
	} else {
		u.across(u.columns)
	}
}

// across goes to the entry on the same level in another column.
func (u *menu) across(columns int) {
	if len(u.slots) == 0 {
		return
	}
	from := u.slots[u.at]
	column := max(min(from.column+columns, u.slots[len(u.slots)-1].column), 0)
	index := slices.IndexFunc(u.slots, func(s slot) bool { return s.column == column })
	for index+1 < len(u.slots) && u.slots[index+1].column == column && u.slots[index+1].row <= from.row {
		index++
	}
	u.step(index)
}

// enter also takes the words that work in line mode's menus.
func (u *menu) enter() {
	if u.shown.search != "" || u.typed.text == "" {
		u.run()
		return
	}
	text := u.typed.take()
	meant := slices.IndexFunc(u.shown.entries, func(e entry) bool { return e.means != nil && e.means(text) })
	switch command := u.Command(text); {
	case meant >= 0:
		u.choose(meant)
		u.run()
	case text == strconv.Itoa(u.at+1):
		u.run()
	case command == present.Quit || command == present.Back:
		u.back()
	case command == present.SwitchLanguage:
		u.switchLanguage()
	}
}

func (u *menu) run() {
	if u.shown.search == "" {
		u.typed.take()
	}
	if u.at < len(u.shown.entries) && u.shown.entries[u.at].do != nil {
		u.shown.entries[u.at].do()
	}
}
