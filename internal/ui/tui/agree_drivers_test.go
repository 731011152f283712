package tui

import (
	"html"
	"io"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/line"
	"ficheall/internal/ui/pages"
	"ficheall/internal/ui/term"
)

var stepCommands = []present.Command{present.Hint, present.Undo, present.Again, present.Solution, present.Back, present.Next}

func commandsWhere(shown func(present.Command) bool) []present.Command {
	return slices.DeleteFunc(slices.Clone(stepCommands), func(c present.Command) bool { return !shown(c) })
}

func submatches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// atScreen works the full screen.
type atScreen struct{ *user }

func openScreen(t *testing.T, learner *study.Learner, lib *library.Library) frontEnd {
	u := newUser(t, lib, 120, 40, profile.Preferences{})
	u.Become(learner)
	u.open(u.openHome)
	return atScreen{u}
}

func (s atScreen) offers() (labels []string) {
	for _, e := range s.top().(*menu).shown.entries {
		labels = append(labels, e.label)
	}
	return labels
}

func (s atScreen) choose(subject string) { s.enter(strconv.Itoa(indexOf(s, subject) + 1)) }
func (s atScreen) give(text string)      { s.enter(text) }
func (s atScreen) finish()               { s.enter("next") }

func (s atScreen) commands() []present.Command {
	keys := map[present.Command]string{
		present.Hint: "F2", present.Undo: "F3", present.Again: "F4", present.Solution: "F5", present.Back: "F6", present.Next: "F7|Enter +Go on",
	}
	return commandsWhere(func(c present.Command) bool { return regexp.MustCompile(keys[c]).MatchString(s.text()) })
}

// atLines works line mode as a person does: it types only when it is being waited for.
type atLines struct {
	printed strings.Builder
	waiting chan struct{}
	typed   chan string
}

func openLines(t *testing.T, learner *study.Learner, lib *library.Library) frontEnd {
	l := &atLines{waiting: make(chan struct{}), typed: make(chan string)}
	c := &line.Console{Library: lib, Style: term.Style{Width: 200}, In: line.NewReader(l), Out: &l.printed}
	c.Become(learner)
	var running sync.WaitGroup
	running.Go(func() { c.Home(t.Context()) })
	t.Cleanup(func() {
		close(l.typed)
		running.Wait()
	})
	<-l.waiting
	return l
}

func (l *atLines) Read(buffer []byte) (int, error) {
	l.waiting <- struct{}{}
	text, more := <-l.typed
	if !more {
		return 0, io.EOF
	}
	return copy(buffer, text+"\n"), nil
}

func (l *atLines) give(text string) {
	l.printed.Reset()
	l.typed <- text
	<-l.waiting
}

func (l *atLines) offers() []string      { return submatches(`(?m)^ *\d+\) (.*)$`, l.printed.String()) }
func (l *atLines) choose(subject string) { l.give(strconv.Itoa(indexOf(l, subject) + 1)) }

// finish has nothing to do, since line mode goes on by itself.
func (l *atLines) finish() {}

func (l *atLines) commands() []present.Command {
	l.give("help")
	return commandsWhere(func(c present.Command) bool { return strings.Contains(l.printed.String(), "\n  "+string(c)+" ") })
}

// atBrowser works the pages, without a script.
type atBrowser struct {
	t             *testing.T
	seat          *pages.Seat
	speaker       present.Presenter
	address, html string
}

func openBrowser(t *testing.T, learner *study.Learner, lib *library.Library) frontEnd {
	site := &pages.Site{Library: lib, Renderer: pages.NewRenderer(nil, nil), SearchTime: time.Minute}
	b := &atBrowser{t: t, seat: site.PupilSeat(learner)}
	b.speaker, _ = learner.Settings(profile.Preferences{})
	b.open("/", nil)
	return b
}

func (b *atBrowser) open(address string, form url.Values) {
	u, _ := url.Parse(address)
	page, err := b.seat.Open(b.t.Context(), pages.Request{URL: u, Form: form, Presenter: b.speaker})
	if err != nil {
		b.t.Fatal(address, err)
	}
	_, b.html, _ = strings.Cut(html.UnescapeString(string(page.HTML)), "<main")
	b.address = address
	if page.Redirect != "" {
		b.open(page.Redirect, nil)
	}
}

// links gives each link's address and its label: a tile's title, a button's words, or the heading that it is under.
func (b *atBrowser) links() (addresses, labels []string) {
	for _, link := range regexp.MustCompile(`(?s)<a [^>]*href="([^"]*)">(.*?)</a>`).FindAllStringSubmatch(b.html, -1) {
		label := regexp.MustCompile(`<[^>]*>`).ReplaceAllString(link[2], "")
		switch titles := submatches(`<strong[^>]*>(.*?)<`, link[2]); {
		case strings.Contains(link[0], `id="carry-on"`):
			label = submatches(`</span> <span lang="en">(.*?)</span></h2>`, b.html)[0]
		case len(titles) > 0:
			label = titles[0]
		}
		addresses, labels = append(addresses, link[1]), append(labels, label)
	}
	return addresses, labels
}

func (b *atBrowser) offers() []string {
	_, labels := b.links()
	return labels
}

func (b *atBrowser) choose(subject string) {
	addresses, _ := b.links()
	b.open(addresses[indexOf(b, subject)], nil)
}

func (b *atBrowser) give(text string) {
	field := "move"
	if text == string(present.Next) {
		field = "go"
	} else if slices.Contains(stepCommands, present.Command(text)) {
		field = "do"
	}
	b.open(b.address, url.Values{field: {text}, "turn": submatches(`name="turn" value="([^"]*)"`, b.html)})
}

func (b *atBrowser) finish() { b.give("next") }

func (b *atBrowser) commands() []present.Command {
	return commandsWhere(func(c present.Command) bool {
		buttons := submatches(`<button([^>]* value="`+string(c)+`"[^>]*)>`, b.html)
		return slices.ContainsFunc(buttons, func(button string) bool { return !strings.Contains(button, "disabled") })
	})
}
