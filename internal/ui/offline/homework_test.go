package offline

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/store/browser"
)

const (
	leadsWithHomework = `id="homework" class="set-work"`
	saysHandedIn      = `id="handed-in"`
)

var teachersKey = homework.Key{1, 2, 3}.Public()

func about(path string) string { return addressFor(path, &homework.Folder{Teacher: teachersKey.ID()}) }

func linkTo(serial int64, kind assignment.Kind, item string) string {
	piece := homework.Piece{Origin: homework.Origin{Serial: serial, Set: time.Now().Unix(), Kind: kind, Item: item}}
	return linkPath(&homework.Sheet{Teacher: teachersKey, Work: []homework.Piece{piece}})
}

func (p *tab) lacks(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if p.shows(text) {
			p.Errorf("the page has %s", text)
		}
	}
}

func (p *tab) takes(link string) *tab {
	p.Helper()
	p.opens(link)
	p.posts(link, url.Values{"child": {p.value("child")}}, "folder")
	return p
}

// withPuzzle is a child whose homework is one mate in one, as /work/1.
func withPuzzle(t *testing.T) *tab {
	return newTab(t, &browser.Memory{}).joins("Aoife").takes(linkTo(1, assignment.Puzzle, "m1-0001"))
}

// solvesPuzzle gives mate and goes on.
func (p *tab) solvesPuzzle() {
	p.Helper()
	position := p.edition.options.Library.Puzzle("m1-0001").Position
	p.opens("/work/1")
	for _, move := range position.Moves() {
		if after := position.Play(move); after.IsCheckmate() {
			p.posts(p.value("back"), url.Values{"turn": {p.value("turn")}, "move": {move.String()}}, `id="next"`)
			p.posts(p.value("back"), url.Values{"turn": {p.value("turn")}, "go": {"next"}})
			return
		}
	}
}

// givesCode returns what the page's script sends once the text is copied.
func (p *tab) givesCode() (address string, form url.Values) {
	p.Helper()
	p.opens(about(codePath))
	form = url.Values{"child": {p.value("child")}}
	p.posts(about(codePath), url.Values{"child": form["child"], "code": {"CD22 CD22"}, "same": {"yes"}}, `id="not-sent"`)
	return html.UnescapeString(string(regexp.MustCompile(`data-handed-in="([^"]*)"`).FindSubmatch(p.shown.HTML)[1])), form
}

func TestACodeIsComparedWithTheCardBeforeItIsKept(t *testing.T) {
	p := withPuzzle(t)
	p.opens(about(handInPath), `id="code"`)
	child := p.value("child")
	p.sees(Request{Address: about(codePath), Form: url.Values{"child": {child}, "code": {"Aoife"}}}, http.StatusUnprocessableEntity, `id="problem"`)
	if sample := regexp.MustCompile(`[A-Z]{2}\d\d [A-Z]{2}\d\d`).Find(p.shown.HTML); sample != nil {
		t.Errorf("a child could copy %s", sample)
	}
	form := url.Values{"child": {child}, "code": {"cd2z-cd23"}}
	p.posts(about(codePath), form, `id="typed">CD22 CD23<`)
	form.Set("same", "no")
	p.posts(about(codePath), form, `id="code"`)
	p.opens(about(handInPath), `id="code"`)
	form.Set("same", "yes")
	p.posts(about(codePath), form, `id="not-sent"`)
	p.lacks("CD22")
}

func TestHomeHasHomeworkOnce(t *testing.T) {
	p := newTab(t, &browser.Memory{}).joins("Aoife")
	p.opens("/", `class="button quiet" href="/homework"`)
	p.lacks(leadsWithHomework)
	p.takes(linkTo(1, assignment.Puzzle, "m1-0001")).takes(linkTo(2, assignment.Lesson, "easpag"))
	if count := strings.Count(p.opens("/", leadsWithHomework, "0 as 2"), `href="/homework"`); count != 1 {
		t.Errorf("home has %d links to homework", count)
	}
	p.lacks(`id="work"`, `href="/work`, "/lesson/easpag", `id="carry-on"`)
	p.opens(homeworkPath, "/work/1", "/lesson/easpag")
}

func TestAFinishedPieceLeadsBackToTheHomework(t *testing.T) {
	p := withPuzzle(t).takes(linkTo(2, assignment.Lesson, "easpag"))
	p.solvesPuzzle()
	if !p.shows("folder") {
		t.Error("the puzzle did not lead to the list")
	}
	p.opens("/lesson/easpag/end", `id="work-list" href="/homework"`)
	p.opens("/lesson/ridire/end")
	p.lacks(`id="work-list"`)
}

func TestHomeworkThatIsHandedInStopsLeading(t *testing.T) {
	for name, handIn := range map[string]func(p *tab){
		"saved": func(p *tab) {
			p.givesCode()
			p.ask(Request{Address: about(handInFile)})
		},
		"copied": func(p *tab) {
			address, form := p.givesCode()
			p.posts(address, form)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := withPuzzle(t)
			handIn(p)
			p.opens("/", leadsWithHomework)
			early, form := p.givesCode()
			p.solvesPuzzle()
			p.posts(early, form) // from a tab whose text lacks the puzzle
			p.givesCode()        // to look at the page is not to hand in
			p.opens("/", leadsWithHomework, "Ar thug tú isteach í?")
			p.opens(savePath, `id="homework-stays"`)

			handIn(p)
			p.opens("/", saysHandedIn, `id="carry-on"`, time.Now().Format("2006"))
			p.lacks(leadsWithHomework)
			p.opens(homeworkPath, "good handed-in", "Tabhair isteach arís")
			p.opens(savePath)
			p.lacks(`id="homework-stays"`)

			p.takes(linkTo(2, assignment.Lesson, "easpag")).opens("/", leadsWithHomework)
			p.lacks(saysHandedIn)
		})
	}
}
