package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"ficheall/internal/ui/term"
)

// meter shows the progress of a long job on standard error: one line rewritten on
// a screen, and a line now and then in a log.
type meter struct {
	out      io.Writer
	onScreen bool
	last     time.Time
	width    int
}

func (sh *shell) newMeter() *meter {
	return &meter{out: sh.errOut, onScreen: term.IsTerminal(sh.errOut)}
}

// show words the progress only when it is time to.
func (m *meter) show(progress func() string) {
	pause := 5 * time.Second
	if m.onScreen {
		pause = 200 * time.Millisecond
	}
	if time.Since(m.last) < pause {
		return
	}
	m.last = time.Now()
	text := progress()
	if !m.onScreen {
		_, _ = fmt.Fprintln(m.out, text)
		return
	}
	m.clear()
	m.width = ansi.StringWidth(text)
	_, _ = fmt.Fprint(m.out, text)
}

// clear makes room for other output.
func (m *meter) clear() {
	if m.width > 0 {
		_, _ = fmt.Fprint(m.out, "\r"+strings.Repeat(" ", m.width)+"\r")
	}
	m.width = 0
}
