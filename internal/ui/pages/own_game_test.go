package pages

import (
	"errors"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/locales"
)

const (
	withFriend = startPath + "?with=friend&side=white&coach=false"
	foolsMate  = "f2f3 e7e5 g2g4 d8h4"
)

// gamer is a pupil whose server can be restarted, and whose clock stands still until it is moved.
type gamer struct {
	t     *testing.T
	store *memory.Store
	who   profile.Profile
	now   time.Time
	seat  *Seat
}

func newGamer(t *testing.T, store *memory.Store, name string) *gamer {
	who, err := store.Add(name)
	if err != nil {
		t.Fatal(err)
	}
	g := &gamer{t: t, store: store, who: who, now: time.Date(2027, time.March, 2, 9, 0, 0, 0, time.Local)}
	g.restart()
	return g
}

func aoifeAtPlay(t *testing.T) *gamer { return newGamer(t, &memory.Store{}, "Aoife") }

func (g *gamer) restart() {
	g.seat = site.PupilSeat(study.NewLearner(g.store, g.who, site.Library, func() time.Time { return g.now }))
}

func (g *gamer) ask(address string, form url.Values) (Page, error) {
	u, _ := url.Parse(address)
	return g.seat.Open(g.t.Context(), Request{URL: u, Form: form, Part: form != nil, Presenter: speaking(locales.English)})
}

// load follows redirects, and waits for a game to be judged.
func (g *gamer) load(address string, form url.Values) gamePage {
	g.t.Helper()
	page, err := g.ask(address, form)
	switch {
	case err != nil || strings.Contains(string(page.HTML), "!("):
		g.t.Fatalf("%s: %v\n%s", address, err, page.HTML)
	case page.Redirect != "":
		return g.load(page.Redirect, nil)
	case strings.Contains(string(page.HTML), `id="judging"`):
		time.Sleep(10 * time.Millisecond)
		return g.load(address, form)
	}
	return gamePage{g, address, html.UnescapeString(string(page.HTML))}
}

func (g *gamer) open(address string) gamePage { g.t.Helper(); return g.load(address, nil) }

// hasSaved takes the moves of each stored game, the oldest first.
func (g *gamer) hasSaved(want ...string) {
	g.t.Helper()
	records, err := g.store.Games(g.who.ID, 10)
	var got []string
	for _, record := range records {
		got = append(got, strings.Trim(fmt.Sprint(game.Replay(record).Board().Moves()), "[]"))
	}
	if err != nil || fmt.Sprintf("%q", got) != fmt.Sprintf("%q", want) {
		g.t.Fatalf("saved %q, want %q: %v", got, want, err)
	}
}

// gamePage is a page as a tab has it. It stays as it is, and so can be answered again when it is out of date.
type gamePage struct {
	*gamer
	address, html string
}

func (p gamePage) find(pattern string) string {
	p.t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(p.html)
	if found == nil {
		p.t.Fatalf("%s lacks %s:\n%s", p.address, pattern, p.words())
	}
	return found[1]
}

func (p gamePage) words() string {
	return strings.Join(strings.Fields(anyTag.ReplaceAllString(p.html, " ")), " ")
}

// post takes the names of fields and their values in turn.
func (p gamePage) post(fields ...string) gamePage {
	p.t.Helper()
	form := url.Values{"turn": {p.find(`name="turn" value="([^"]*)"`)}}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return p.load(p.find(`data-url="([^"]*)"`), form)
}

func (p gamePage) play(moves string) gamePage {
	p.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		p = p.post("move", move)
	}
	return p
}

func (p gamePage) reload() gamePage { p.t.Helper(); return p.open(p.find(`data-url="([^"]*)"`)) }

// press follows the link with an id.
func (p gamePage) press(id string) gamePage {
	p.t.Helper()
	return p.open(p.find(`id="` + id + `"[^>]* href="([^"]*)"`))
}

// choose follows the tile whose title starts so.
func (p gamePage) choose(title string) gamePage {
	p.t.Helper()
	return p.open(p.find(`href="([^"]*)">\s*<span class="badge".*\s*<span class="label"><strong[^>]*>` + title))
}

func (p gamePage) shows(parts ...string) gamePage {
	p.t.Helper()
	for _, part := range parts {
		if !strings.Contains(p.html, part) {
			p.t.Fatalf("%s lacks %q:\n%s", p.address, part, p.words())
		}
	}
	return p
}

func (p gamePage) lacks(part string) gamePage {
	p.t.Helper()
	if strings.Contains(p.html, part) {
		p.t.Fatalf("%s has %q:\n%s", p.address, part, p.words())
	}
	return p
}

func TestTheSuggestedOpponentIsOneTapFromTheMenu(t *testing.T) {
	g := aoifeAtPlay(t)
	menu := g.open("/").choose("Games").lacks("/classmates").lacks("/games/past")
	menu.choose("Against the computer").shows("Snail", "Aoife").play("e2e4").shows(`<template class="frame"`, "Moves: 1. e4 ")
	g.open(gamesPath).choose("Your games").shows("Snail: ")
	g.open(gamesPath).press("carry-on").shows("Moves: 1. e4 ")
}

func TestAMoveCountsOnceThroughAnyRestart(t *testing.T) {
	g := aoifeAtPlay(t)
	page := g.open(withFriend)
	for move := range strings.FieldsSeq(foolsMate) {
		g.restart()
		page.play(move)
		page.play(move)
		g.restart()
		page = page.play(move).lacks("notice bad")
	}
	page.shows("Black won", `id="save"`)
	g.hasSaved(foolsMate)
}

func TestTheComputersFirstMoveIsTheSameAfterARestart(t *testing.T) {
	g := aoifeAtPlay(t)
	page := g.open(startPath + "?with=snail&side=black&coach=false").shows(`href="#edge-black"`)
	opening := page.find(`(Moves: 1\. \w+)`)
	page = page.post("do", "hint")
	g.restart()
	page.play("g8f6").shows(opening + " Nf6 2. ")
}

func TestAMoveSentTwiceDoesNotGetPastTheCoach(t *testing.T) {
	g := aoifeAtPlay(t)
	page := g.open(startPath + "?with=friend&side=white&coach=true").play("e2e4 d7d5")
	page.play("d1g4")
	warned := page.play("d1g4").shows("notice warn")
	g.hasSaved("e2e4 d7d5")
	warned.play("d1g4")
	g.hasSaved("e2e4 d7d5 d1g4")
}

func TestAnOldTabNeverPlaysInAnotherGame(t *testing.T) {
	g := aoifeAtPlay(t)
	unbegun, first := g.open(withFriend), g.open(withFriend).play("e2e4")
	unbegun.play("d2d4").shows(`id="new-games"`)
	g.open(withFriend).shows("Your last game is not finished").press("no").shows("Moves: 1. e4")
	second := g.open(withFriend).press("yes")
	g.hasSaved("e2e4")
	second.play("e2e4")
	first.play("e7e5").shows(`id="new-games"`)
	g.hasSaved("e2e4", "e2e4")

	other := newGamer(t, g.store, "Brian")
	gamePage{other, second.address, second.html}.play("d2d4").shows("at-home")
	other.hasSaved()
}

func TestAGameFollowsWhatAnotherProgramPlayed(t *testing.T) {
	g := aoifeAtPlay(t)
	page := g.open(withFriend).play("e2e4")
	elsewhere := *g
	elsewhere.restart()
	elsewhere.open(gamesPath).press("carry-on").play("c7c5")
	page.play("e7e5").play("g1f3")
	g.hasSaved("e2e4 c7c5 g1f3")
}

func TestAnIllegalMoveIsExplainedAndAPromotionAskedFor(t *testing.T) {
	g := aoifeAtPlay(t)
	const advance = "a2a4 b7b5 a4b5 a7a6 b5a6 g8f6 a6a7 f6g8"
	page := g.open(withFriend).play("a1a3").shows("notice bad", "in the way").play(advance).post("tap", "a7b8")
	knight := page.find(`id="option-3" name="move" value="(\w+)"`)
	g.restart()
	page.play(knight)
	g.hasSaved(advance + " a7b8n")
}

func TestAGameIsGivenUpOnlyAfterAQuestion(t *testing.T) {
	g := aoifeAtPlay(t)
	page := g.open(withFriend).play("e2e4 e7e5")
	page = page.post("do", "resign").shows("Yes, White resigns").post("sure", "no").lacks(`id="next"`)
	page = page.post("do", "resign", "sure", "yes").shows("Black won").post("do", "undo")
	page = page.post("do", "draw").post("choose", "0").shows("It is a draw!").post("do", "undo")
	page = page.post("do", "again").shows(`id="yes"`).post("do", "again", "sure", "yes").lacks("Moves:")
	g.hasSaved("e2e4 e7e5")
	page.play("d2d4")
	g.hasSaved("e2e4 e7e5", "d2d4")
}

func TestUndoBringsBackTheGameBeforeAgain(t *testing.T) {
	g := aoifeAtPlay(t)
	page := g.open(withFriend).play("e2e4 e7e5").post("do", "again", "sure", "yes").reload().lacks("Moves:")
	page = page.post("do", "undo").shows("Moves: 1. e4 e5").play("g1f3")
	g.hasSaved("e2e4 e7e5 g1f3")

	page = page.post("do", "again", "sure", "yes").play("d2d4").post("do", "undo").post("do", "undo")
	g.restart()
	page.play("b8c6")
	g.hasSaved("", "e2e4 e7e5 g1f3 b8c6")
}

func TestTheBoardKeepsStillBetweenFriends(t *testing.T) {
	page := aoifeAtPlay(t).open(withFriend).play("e2e4").lacks(`href="#edge-black"`)
	page.press("flip").play("e7e5").shows("Moves: 1. e4 e5").lacks(`href="#edge-white"`)
}

func TestTheServerKeepsTheClock(t *testing.T) {
	g := aoifeAtPlay(t)
	page := g.open(withFriend + "&clock=5-0").play("e2e4 e7e5")
	g.now = g.now.Add(time.Minute)
	page = page.play("g1f3").shows(">4:00<", "data-running>5:00<")

	g.now = g.now.Add(time.Hour)
	g.restart()
	page.reload().shows("data-running>5:00<")
	g.now = g.now.Add(time.Minute)
	g.open("/course")
	g.now = g.now.Add(time.Hour)
	page.reload().shows("data-running>4:00<")
	g.now = g.now.Add(time.Hour)
	g.open("/") // the tablet was put away with the game on it
	page.reload().shows("data-running>5:00<")

	g.now = g.now.Add(5 * time.Minute)
	page.play("b8c6").shows("White won", ">0:00<").lacks(`id="undo"`)
	g.hasSaved("e2e4 e7e5 g1f3")
}

func TestEveryMiniGameCanBeStarted(t *testing.T) {
	g := aoifeAtPlay(t)
	starts := regexp.MustCompile(`href="(/games/start[^"]*)"`).FindAllStringSubmatch(g.open("/games/mini").html, -1)
	if len(starts) != 2*len(study.MiniGames) {
		t.Fatalf("%d ways to start %d mini-games", len(starts), len(study.MiniGames))
	}
	for i, start := range starts {
		g.open(start[1]).shows(study.MiniGames[i/2].Title(speaking(locales.English)), `data-takes="move"`)
	}
	page := g.open(starts[1][1])
	g.restart()
	page.play("a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6b7 h5h4 b7b8q").shows("White won").press("next").choose("See the game")
}

func TestOnlyGamesOnOfferCanBeStarted(t *testing.T) {
	g := aoifeAtPlay(t)
	for _, query := range []string{"with=dragon", "side=red", "coach=perhaps", "clock=1-0", "mini=draughts"} {
		address := startPath + "?" + query + "&with=snail&side=white&coach=true"
		if _, err := g.ask(address, nil); !errors.Is(err, ErrBadRequest) {
			t.Errorf("%s: got %v", address, err)
		}
	}
	g.open(gamePath + "?id=nothing").shows(`id="new-games"`)
}

func TestAMoveThatNeedsNoSearchWaitsForNone(t *testing.T) {
	g := aoifeAtPlay(t)
	page := g.open(withFriend)
	places := site.searches.places
	for range cap(places) {
		places <- struct{}{}
		defer func() { <-places }()
	}
	page.play("e2e4")
	g.hasSaved("e2e4")
}
