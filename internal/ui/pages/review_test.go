package pages

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/rules"
)

func TestAReviewLeadsToMomentsLessonsAndTheWalk(t *testing.T) {
	g := aoifeAtPlay(t)
	ended := g.open(withFriend).play("e2e4 d7d5 d1g4 c8g4").post("do", "resign", "sure", "yes")
	g.restart()
	review := ended.press("next").shows("Black won").lacks("/lesson/")

	moment := review.choose("White: find").shows("you moved your queen from d1 to g4")
	moment.play("b1c3").shows("notice good").post("go", "next").post("go", "next").shows(`id="summary"`, "/lesson/")

	walk := review.choose("See the game").shows("start of the game", `id="walk-back" data-part data-repeats>`)
	walk.press("walk-last").shows("Black won").press("walk-back").shows("notice warn").press("flip").shows(`href="#edge-black"`, "notice warn")

	file, err := g.ask(review.find(`id="save" href="([^"]*)"`), nil)
	if err != nil || !strings.Contains(string(file.File.Data), "1. e4 d5 2. Qg4 Bxg4 0-1") {
		t.Errorf("got %+v, %v", file.File, err)
	}
	g.open("/games/past").shows("2 March 2027").choose("A game with a friend").shows("Black won")
}

func TestAReviewOffersTheNextGame(t *testing.T) {
	g := aoifeAtPlay(t)
	ended := g.open(startPath+"?with=frog&side=black&coach=false&clock=10-5").play("g8f6").post("do", "resign", "sure", "yes")
	ended.press("next").choose("Another game").shows("Frog", `href="#edge-black"`, ">10:00<")
}

func TestOnlyItsPlayersReviewAGameAndOnlyOnceItIsOver(t *testing.T) {
	white := aoifeAtPlay(t)
	black, onlooker := newGamer(t, white.store, "Brian"), newGamer(t, white.store, "Cáit")
	players := [2]game.Player{{Learner: int64(white.who.ID)}, {Learner: int64(black.who.ID)}}
	played := game.New(game.Match{Start: rules.Start(), Players: players, Apart: true})
	var record game.Record
	play := func(moves string) {
		for text := range strings.FieldsSeq(moves) {
			m, _ := rules.ParseUCI(text)
			if err := played.Do(game.Input{By: played.Turn(), Action: game.Move, Move: m, At: white.now}); err != nil {
				t.Fatal(err)
			}
		}
		record.Match, record.Inputs, record.Result = played.Match(), played.Record().Inputs, played.Result()
		if err := white.store.SaveGame(&record); err != nil {
			t.Fatal(err)
		}
	}
	isRefused := func(g *gamer) {
		t.Helper()
		for _, page := range []string{"", "/walk", "/white", "/pgn"} {
			if _, err := g.ask(fmt.Sprint("/review/", record.ID, page), nil); !errors.Is(err, ErrNotFound) {
				t.Errorf("%s at %q: got %v", g.who.Name, page, err)
			}
		}
		g.open("/games/past").lacks("/review/")
	}
	play("f2f3 e7e5")
	isRefused(white)
	play("g2g4 d8h4")
	isRefused(onlooker)
	white.open(fmt.Sprint("/review/", record.ID)).shows("Brian won", "Find a better move")
	black.open("/games/past").choose("Aoife against Brian").shows("you gave checkmate").lacks("Find a better move")
}
