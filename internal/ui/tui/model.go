package tui

import (
	"context"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/graphics"
	"ficheall/internal/ui/raster"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

// The smallest window that the pages are laid out for.
const leastWidth, leastHeight = 80, 24

// page is one screenful.
type page interface {
	draw(c *canvas)
	// press takes the keys that no button on the canvas has.
	press(key tea.KeyPressMsg)
	// typing returns the line that is being typed, or nil.
	typing() *field
}

// model is the Bubble Tea program. Everything in it belongs to the update loop.
type model struct {
	*Screen
	ctx           context.Context
	palette       palette
	font          term.Font
	width, height int
	pages         []page
	// canvas is what is on screen, and so what a key or a click is about.
	canvas   *canvas
	commands []tea.Cmd
	leaving  bool

	// untilLeaving is for a long search that saves nothing, and so need not be waited for.
	untilLeaving context.Context
	stopSearches context.CancelFunc

	// busy is set while a job has the activity. Input waits in queue until it is over.
	busy    bool
	queue   []input
	spins   int
	jobs    sync.WaitGroup
	jobsRun int

	// clock stamps each input, by which lastTap tells a second tap from a new one.
	clock   func() time.Time
	lastTap tap

	// display is nil unless the output is a terminal. While displayDraws, Bubble Tea's view is blank.
	display      *graphics.Display
	displayDraws bool
	// slowJob is the latest job during which pictures are drawn.
	slowJob int
	colours colorprofile.Profile
	raster  raster.Painter

	// homeLanguage is what a peek at the other one returns to.
	homeLanguage locales.Language

	// name and unsaved are copies, since the learner is locked during a save.
	name      string
	unsaved   bool
	rendered  map[passage][]string
	classroom *Classroom
}

// later is a message that does something in the update loop.
type later func()

func newModel(ctx context.Context, s *Screen, p palette) *model {
	m := &model{Screen: s, ctx: ctx, palette: p, clock: time.Now, canvas: &canvas{}, rendered: map[passage][]string{}}
	m.untilLeaving, m.stopSearches = context.WithCancel(ctx)
	m.noteLearner()
	if p.colourless {
		// Nothing waits for the answer.
		m.commands = append(m.commands, tea.RequestBackgroundColor)
	}
	return m
}

// close lets an answer that is being judged be saved.
func (m *model) close() {
	m.stopSearches()
	m.jobs.Wait()
	if m.classroom != nil {
		m.classroom.Stop()
	}
}

func (m *model) noteLearner() {
	m.name, m.unsaved = textfile.OneLine(m.Learner.Who().Name), m.Learner.Trouble() != nil
}

func (m *model) top() page   { return m.pages[len(m.pages)-1] }
func (m *model) push(p page) { m.pages = append(m.pages, p) }

// replace puts a page in the place of the one on screen.
func (m *model) replace(p page) { m.pages[len(m.pages)-1] = p }

// back returns to the page before, or leaves if there is none.
func (m *model) back() {
	if len(m.pages) == 1 {
		m.leave()
		return
	}
	m.pages = m.pages[:len(m.pages)-1]
	below, ok := m.top().(*menu)
	if ok && below.keepsLanguage {
		m.Catalogue = m.Library.Catalogue(m.homeLanguage)
	}
	if ok && below.refresh != nil {
		below.refresh()
	}
}

func (m *model) Init() tea.Cmd {
	m.askTerminal()
	return m.takeCommands()
}

func (m *model) takeCommands() tea.Cmd {
	commands := m.commands
	m.commands = nil
	return tea.Batch(commands...)
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.resized(msg)
	case tea.BackgroundColorMsg:
		m.palette.paperIsDark = msg.IsDark()
	case later:
		msg()
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg:
		m.receive(msg)
	default:
		if !m.surveyed().Hear(msg) {
			return m, nil
		}
	}
	m.keepTime()
	m.redraw()
	m.drainQueue()
	if m.leaving {
		return m, tea.Quit
	}
	m.publish()
	return m, m.takeCommands()
}

// switchLanguage is remembered at home. Anywhere else it is a peek.
func (m *model) switchLanguage() {
	m.Catalogue = m.Library.Catalogue(m.Language().Other())
	if len(m.pages) == 0 {
		return
	}
	if home, ok := m.top().(*menu); ok && home.keepsLanguage && !m.busy {
		m.keepLanguage()
	}
}

func (m *model) tooSmall() bool { return m.width < leastWidth || m.height < leastHeight }

func (m *model) redraw() {
	m.canvas = newCanvas(m.width, m.height)
	switch {
	case m.width == 0 || len(m.pages) == 0:
	case m.tooSmall():
		note := m.Say("screen.too-small", locales.Args{Value: size(m.width, m.height), Want: size(leastWidth, leastHeight)})
		lines := m.plain(note, m.width)
		lines = lines[:min(len(lines), m.height)]
		m.canvas.block(0, max(m.height-len(lines), 0)/2, lines)
	default:
		m.top().draw(m.canvas)
	}
}

func (m *model) View() tea.View {
	view := tea.View{Content: " ", AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	if !m.displayDraws {
		view.Content, view.Cursor = m.canvas.String(), m.canvas.cursor
	}
	return view
}

// style always allows escapes: the renderer drops the colours that a terminal lacks.
func (m *model) style(width int) term.Style {
	return term.Style{Colour: true, ASCII: m.BoardStyle == profile.BoardASCII, Font: m.font, Width: width}
}

func (m *model) symbol(unicode, ascii string) string { return m.style(0).Symbol(unicode, ascii) }
