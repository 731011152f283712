package pages

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/locales"
)

// tab is one tab of a browser at the whiteboard.
type tab struct {
	*testing.T
	seat *Seat
	page string
}

func newWhiteboard(now func() time.Time) *Seat {
	return site.WhiteboardSeat(func() study.Store { return &memory.Store{} }, now)
}

func openTab(t *testing.T, seat *Seat, address string) *tab {
	t.Helper()
	page, err := open(t, seat, locales.English, address)
	if err != nil {
		t.Fatal(err)
	}
	return &tab{t, seat, page}
}

var (
	playForm    = regexp.MustCompile(`(?s)<form id="play" method="(\w+)" action="([^"]*)".*?</form>`)
	hiddenField = regexp.MustCompile(`type="hidden" name="(\w+)" value="([^"]*)"`)
)

// send submits the page's form with one more field, as its script does.
func (b *tab) send(name, value string) *tab {
	b.Helper()
	form := playForm.FindStringSubmatch(b.page)
	fields := url.Values{name: {value}}
	for _, field := range hiddenField.FindAllStringSubmatch(form[0], -1) {
		fields.Set(field[1], html.UnescapeString(field[2]))
	}
	address, _ := url.Parse(html.UnescapeString(form[2]))
	request := Request{URL: address, Form: fields, Part: true, Presenter: speaking(locales.English)}
	if form[1] == "get" {
		address.RawQuery, request.Form = fields.Encode(), nil
	}
	page, err := b.seat.Open(b.Context(), request)
	if err != nil {
		b.Fatal(err)
	}
	b.page = string(page.HTML)
	return b
}

func (b *tab) reply(label string) *tab {
	b.Helper()
	button := regexp.MustCompile(`name="answer" value="([^"]*)">` + label + "<").FindStringSubmatch(b.page)
	if button == nil {
		b.Fatalf("there is no button %q", label)
	}
	return b.send("answer", button[1])
}

func (b *tab) shows(words string) *tab {
	b.Helper()
	if !strings.Contains(html.UnescapeString(b.page), words) {
		b.Errorf("the page lacks %q", words)
	}
	return b
}

// freeBoardWith sets a position up, with nothing known of its past.
func freeBoardWith(t *testing.T, placement string) *tab {
	t.Helper()
	return openTab(t, newWhiteboard(time.Now), "/whiteboard/free").send("do", "setup").send("fen", placement)
}

const legal = "That move is legal"

func TestTheFreeBoardAsksAboutTheLastMoveOnce(t *testing.T) {
	const question = "Did the black pawn on d5 move two squares on the last move?"
	b := freeBoardWith(t, "4k3/8/8/3pP3/8/8/8/4K3")
	b.send("move", "e5d6").shows(question).reply("Yes").shows(legal)
	b.send("do", "undo").send("move", "e5d6").shows(legal)
	b.send("do", "undo").send("do", "undo").send("move", "e5d6").shows(question).reply("No").shows("can't take the pawn on d5")
	b.send("do", "flip").send("do", "setup").send("do", "ask").send("move", "e5d6").shows("can't take the pawn on d5")
	b.send("do", "setup").send("move", "e8f8").send("do", "ask").send("move", "e5d6").shows(question)
}

func TestTheFreeBoardAsksBeforeItCallsAPositionMate(t *testing.T) {
	const placement = "5r2/8/4k3/6pP/7K/r7/8/6r1"
	b := freeBoardWith(t, placement)
	if strings.Contains(b.page, "Checkmate") {
		t.Error("it was called mate unasked")
	}
	b.reply("No").shows("Checkmate")
	freeBoardWith(t, placement).reply("Yes").shows("Check!").send("move", "h5g6").shows(legal)
}

func TestTheFreeBoardAsksAboutEachRook(t *testing.T) {
	b := freeBoardWith(t, "r3k2r/8/8/8/8/8/8/R3K2R")
	b.send("move", "e1g1").shows("Did the white king, or the white rook on h1, move earlier").reply("Yes").shows("moved earlier in the game")
	b.send("move", "e1c1").shows("rook on a1").reply("No").shows(legal)
	b.send("move", "e8g8").shows("as you set it up. Did the black king").reply("No").shows(legal)
}

func TestTheFreeBoardKeepsWhatItsMovesShowed(t *testing.T) {
	b := freeBoardWith(t, "4k3/3p4/8/4P3/8/8/8/4K2R")
	for _, move := range []string{"h1h2", "e8f8", "h2h1", "d7d5"} {
		b.send("move", move)
	}
	b.send("do", "setup").send("do", "ask")
	b.send("move", "e1g1").shows("moved earlier in the game")
	b.send("move", "e5d6").shows(legal)
}

func TestTheFreeBoardSaysWhyItCannotReadAFEN(t *testing.T) {
	freeBoardWith(t, "8/8/8").shows("eight ranks").shows(`value="8/8/8"`)
}

func TestTheFreeBoardSaysWhyALockedPositionIsDead(t *testing.T) {
	freeBoardWith(t, "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3").shows("the pawns are in the way")
}

const rookLesson = "/whiteboard/lesson/caiseal"

// halfWay has taken the first of the two stars in step 3.
func halfWay(t *testing.T, seat *Seat) *tab {
	t.Helper()
	return openTab(t, seat, rookLesson).send("go", "next").send("go", "next").send("move", "g2b2")
}

func (b *tab) finishesTheStep() {
	b.Helper()
	b.send("move", "b2b6").shows(`data-step="3"`).shows(`id="next"`)
}

func TestASecondTabLeavesTheWhiteboardWhereItWas(t *testing.T) {
	for name, elsewhere := range map[string]func(*Seat){
		"the free board":  func(s *Seat) { openTab(t, s, "/whiteboard/free").send("move", "e2e4") },
		"the same lesson": func(s *Seat) { openTab(t, s, rookLesson) },
		"a later step":    func(s *Seat) { openTab(t, s, rookLesson).send("go", "next").send("move", "b7f7") },
		"another lesson":  func(s *Seat) { openTab(t, s, "/whiteboard/lesson/ri?at=2").send("do", "hint") },
		"a puzzle":        func(s *Seat) { openTab(t, s, "/whiteboard/daily/1").send("do", "hint") },
	} {
		t.Run(name, func(t *testing.T) {
			seat := newWhiteboard(time.Now)
			b := halfWay(t, seat)
			elsewhere(seat)
			b.finishesTheStep()
			elsewhere(seat)
			b.send("go", "next").shows(`data-step="4"`)
		})
	}
}

func TestTheWhiteboardKeepsItsPlaceUntilTomorrow(t *testing.T) {
	now := time.Date(2027, time.March, 2, 12, 0, 0, 0, time.Local)
	seat := newWhiteboard(func() time.Time { return now })
	halfWay(t, seat)
	openTab(t, seat, "/whiteboard/free")
	openTab(t, seat, "/whiteboard")
	openTab(t, seat, rookLesson).finishesTheStep()
	now = now.AddDate(0, 0, 1)
	openTab(t, seat, rookLesson).shows(`data-step="1"`)
}

func TestAnAnswerSentTwiceToTheWhiteboardCountsOnce(t *testing.T) {
	b := halfWay(t, newWhiteboard(time.Now))
	again := *b
	b.send("go", "next")
	again.send("go", "next").shows(`data-step="4"`)

	again = *b
	b.send("do", "hint")
	again.send("do", "hint")
	if again.page != b.page {
		t.Error("a second hint was given")
	}
}
