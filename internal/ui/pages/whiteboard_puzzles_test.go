package pages

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/plan"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/rules"
)

// packOfMates has a mate on the back rank, by a rook on some file, for each id.
func packOfMates(t *testing.T, name, firstRank string, ids ...string) *library.Pack {
	t.Helper()
	text := "format = 1\n"
	for _, id := range ids {
		text += fmt.Sprintf("[[puzzle]]\nid = %q\nfen = \"6k1/5ppp/8/8/8/8/8/%s w - - 0 1\"\nmate = 1\n", id, firstRank)
	}
	pack := library.ReadFiles(tomlfile.Source{Name: "puzzles.toml", Data: []byte(text)})
	if len(pack.Faults) > 0 {
		t.Fatal(pack.Faults)
	}
	pack.Name = name
	return pack
}

func whiteboardWith(packs ...*library.Pack) *Seat {
	own := &Site{Library: library.New(packs...), Renderer: site.Renderer, SearchTime: site.SearchTime}
	return own.WhiteboardSeat(func() study.Store { return &memory.Store{} }, time.Now)
}

// follow opens the first link whose address has some text.
func (b *tab) follow(part string) *tab {
	b.Helper()
	link := regexp.MustCompile(`href="([^"]*` + regexp.QuoteMeta(part) + `[^"]*)"`).FindStringSubmatch(b.page)
	if link == nil {
		b.Fatalf("no link has %q", part)
	}
	return openTab(b.T, b.seat, html.UnescapeString(link[1]))
}

func (b *tab) lacks(words string) *tab {
	b.Helper()
	if strings.Contains(html.UnescapeString(b.page), words) {
		b.Errorf("the page has %q", words)
	}
	return b
}

func TestTheWhiteboardFindsAnyPuzzleByItsID(t *testing.T) {
	seat := whiteboardWith(packOfMates(t, "rang 3", "R3K3", "cúl-1", "cúl-2"))
	for typed, id := range map[string]string{"m2-0115": "m2-0115", "+T-0003+": "t-0003", "d0-0001": "d0-0001", "CUL-2": "cúl-2"} {
		openTab(t, seat, "/whiteboard/puzzles?id="+typed).shows(`data-step="` + id + `"`)
	}
	openTab(t, seat, "/whiteboard/puzzles?id=cul-1").send("move", "a1a8").shows(`id="next"`).send("go", "next").shows(`data-step="cúl-2"`)
	openTab(t, seat, "/whiteboard/puzzles?id=m9-1").shows(`There is no puzzle called "m9-1"`)
	openTab(t, seat, "/whiteboard/puzzle/m1-rang%203?at=gone").shows(`There is no puzzle called "gone"`)
}

func TestTheWhiteboardReachesAPuzzleWhoseIDAnotherPackTook(t *testing.T) {
	seat := whiteboardWith(packOfMates(t, "old", "R3K3", "one"), packOfMates(t, "new", "1R2K3", "one"))
	openTab(t, seat, "/whiteboard/puzzles").shows("Pack: old").follow("m1-old").follow("at=one").send("move", "a1a8").shows(`id="next"`)
	openTab(t, seat, "/whiteboard/puzzles?id=one").send("move", "b1b8").shows(`id="next"`)
}

func TestALongSetOfPuzzlesComesInPages(t *testing.T) {
	seat := newWhiteboard(time.Now)
	openTab(t, seat, "/whiteboard/puzzles/m1").shows("m1-0024").lacks("m1-0025").follow("page=2").shows("m1-0025").lacks("m1-0024")
	openTab(t, seat, "/whiteboard/puzzles/m1?page=99999").shows(`id="earlier"`).lacks(`id="later"`)
}

func TestThePlansMarksAndArrowsStayWithItsPosition(t *testing.T) {
	const arrow = `class="arrow authored" data-from="g1" data-to="f3"`
	activity := plan.Activity{
		Position: new(rules.Start()), Marks: rules.SquareAt(4, 3).Bitboard(),
		Arrows: []lessons.Arrow{{From: rules.SquareAt(6, 0), To: rules.SquareAt(5, 2)}},
	}
	b := openTab(t, newWhiteboard(time.Now), freeBoardPath(activity)).shows(arrow).shows(`aria-label="e4, `)
	b.send("move", "d2d4").lacks(arrow).send("do", "undo").send("do", "flip").shows(arrow)
	b.send("do", "setup").send("do", "ask").shows(arrow)
	b.send("do", "setup").send("move", "a2a3").send("do", "ask").lacks(arrow)
}
