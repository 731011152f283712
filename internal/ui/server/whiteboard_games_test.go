package server

import (
	"bufio"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/roster"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
	"ficheall/rules"
)

// foolsMate has one bad move, which is White's second.
const foolsMate = "f2f3 e7e5 g2g4 d8h4"

func inEnglish(o *Options) { o.Language = locales.English }

// seatTwo begins a game between two pupils at two tablets.
func (s *school) seatTwo(white, black roster.Pupil, terms hall.Terms) hall.GameID {
	s.t.Helper()
	id, err := s.hall.Seat(white.ID, black.ID, terms)
	noError(s.t, err)
	return id
}

// tryMoves has whoever's turn it is try each move.
func (s *school) tryMoves(id hall.GameID, moves string) {
	s.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		view, err := s.hall.View(id)
		noError(s.t, err)
		pupil, err := s.store.Pupil(view.Players[view.Game.Turn()].ID)
		noError(s.t, err)
		side, err := s.hall.Join(study.NewLearner(s.store, pupil.Profile, s.packs.Load().Library, s.now), id, rules.Notation{})
		noError(s.t, err)
		m, _ := rules.ParseUCI(text)
		side.Do(s.t.Context(), exercise.Moved(m))
	}
}

// linkTo returns the first address on a page that has some text.
func (r reply) linkTo(t *testing.T, part string) string {
	t.Helper()
	link := regexp.MustCompile(`href="([^"]*` + regexp.QuoteMeta(part) + `[^"]*)"`).FindStringSubmatch(r.body)
	if link == nil {
		t.Fatalf("%s has no link with %q", r.path, part)
	}
	return html.UnescapeString(link[1])
}

// getJudged asks for a page of a review until its game has been judged.
func (d *device) getJudged(path string) reply {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if page := d.get(path); !strings.Contains(page.body, `id="judging"`) {
			return page
		}
	}
	d.t.Fatalf("%s was never judged", path)
	return reply{}
}

// eventsAt opens a stream, and returns a way to wait for some words in it.
func (d *device) eventsAt(path string) (await func(words string)) {
	d.t.Helper()
	client := *d.client
	client.Timeout = time.Minute
	response, err := client.Do(d.request(http.MethodGet, path, nil))
	noError(d.t, err)
	d.t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	return func(words string) {
		d.t.Helper()
		for lines.Scan() {
			if strings.Contains(lines.Text(), words) {
				return
			}
		}
		d.t.Fatalf("%s ended without %q: %v", path, words, lines.Err())
	}
}

// noHeartbeat leaves a change as the only thing that draws a stream's page again.
func noHeartbeat(o *Options) { o.heartbeat = time.Hour }

func TestTheWhiteboardFollowsAGameAndTakesNoPartInIt(t *testing.T) {
	s := newSchool(t, inEnglish, noHeartbeat)
	teacher := s.withClass("Rang 4", "Aoife\nTom")
	pupils := s.classPupils()
	id := s.seatTwo(pupils[0], pupils[1], hall.Terms{Clock: game.TimeControls[0], Tournament: true})
	path := teacher.get(pages.WhiteboardGamesPath).wants(t, http.StatusOK, "Aoife against Tom").linkTo(t, "/whiteboard/game/")
	await := teacher.eventsAt(path + eventsPath)
	await("5:00")
	s.tryMoves(id, "e2e4")
	await(`data-on="e4"`)

	before := teacher.get(path).wants(t, http.StatusOK, "Aoife", "Tom", "A tournament game").lacks(t, "data-takes", `name="do"`, `id="next"`)
	s.tryMoves(id, "a8a5")
	if teacher.get(path).body != before.body {
		t.Error("an illegal try was shown")
	}
	teacher.post(path, "move", "e7e5").wants(t, http.StatusNotFound)
	teacher.get("/whiteboard/review/1").wants(t, http.StatusNotFound)
	teacher.get(path+"?flip=1").wants(t, http.StatusOK, `href="#edge-black"`, "/events?flip=1")
	for _, other := range []string{path, path + eventsPath, pages.WhiteboardGamesPath, pages.PGNPath, "/whiteboard/review/1/pgn"} {
		s.deviceOf(pupils[0]).get(other).wants(t, http.StatusForbidden)
	}
}

func TestTheWhiteboardFollowsAGameAtOneTablet(t *testing.T) {
	clock := &testClock{}
	s := newSchool(t, inEnglish, noHeartbeat, clock.set)
	teacher := s.withClass("Rang 4", "Aoife")
	tablet := s.deviceOf(s.classPupils()[0])
	stage := tablet.get("/games/start?with=friend&side=black&coach=false&clock=5-0")
	stage = tablet.answer(stage, "move", "e2e4")
	path := teacher.get(pages.WhiteboardGamesPath).wants(t, http.StatusOK, "A friend against Aoife").linkTo(t, "/whiteboard/game/")
	await := teacher.eventsAt(path + eventsPath)
	await(`data-on="e4"`)
	tablet.answer(stage, "move", "e7e5")
	await(`data-on="e5"`)
	clock.pass(time.Minute)
	teacher.get(path).wants(t, http.StatusOK, "data-running>4:00")
	clock.pass(time.Hour)
	teacher.get(pages.WhiteboardGamesPath).lacks(t, "Aoife")
}

func TestTheWhiteboardTellsOfAGameWithTheComputerAsAnOnlooker(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", "Aoife")
	tablet := s.deviceOf(s.classPupils()[0])
	stage := tablet.get("/games/start?side=white&coach=false&with=" + engine.Ladder()[0].ID())
	stage = tablet.answer(stage, "move", "e2e4")
	path := pages.WatchedGamePath(1)
	before := teacher.get(path).wants(t, http.StatusOK, "Aoife", "Move 2")
	stage = tablet.answer(stage, "do", "hint")
	if teacher.get(path).body != before.body {
		t.Error("a hint was shown")
	}
	tablet.answer(stage, "do", "resign", "sure", "yes")
	teacher.get(path).wants(t, http.StatusOK, "White", "Winner: ").lacks(t, "Winner: Aoife", "Thank you")
	teacher.getJudged("/whiteboard/review/1").wants(t, http.StatusOK, "Aoife against ").lacks(t, "/games/start")
}

func TestTheClassReviewsAGameAndNoPupilsRecordChanges(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", "Aoife\nTom")
	pupils := s.classPupils()
	id := s.seatTwo(pupils[0], pupils[1], hall.Terms{})
	s.tryMoves(id, foolsMate)
	path := teacher.get(pages.WatchedGamePath(id)).wants(t, http.StatusOK, "Winner: Tom").linkTo(t, "/review/")
	review := teacher.getJudged(path).wants(t, http.StatusOK, "Aoife against Tom", "White: find a better move")
	teacher.get(path+"/walk?at=3").wants(t, http.StatusOK, `class="notice warn" id="remarks"`)

	moment := teacher.get(review.linkTo(t, path+"/white")).wants(t, http.StatusOK, "White moved the white pawn")
	moment = teacher.answer(moment, "move", "d2d4").wants(t, http.StatusOK, offersNext)
	moment = teacher.answer(moment, "go", "next")
	if end := teacher.answer(moment, "go", "next"); end.path != path {
		t.Errorf("the moments led to %s", end.path)
	}
	for _, pupil := range pupils {
		if inputs, _ := s.inputsOf(pupil); inputs != 0 {
			t.Errorf("%s has %d inputs", pupil.Name, inputs)
		}
	}
}

func TestAnErasedPupilsNameLeavesTheWhiteboard(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", "Aoife\nTom")
	pupils := s.classPupils()
	id := s.seatTwo(pupils[0], pupils[1], hall.Terms{})
	s.tryMoves(id, foolsMate)
	review := fmt.Sprint("/whiteboard/review/", id)
	teacher.getJudged(review).wants(t, http.StatusOK, "Tom")
	teacher.post(firstClass+"/pupil/"+idText(pupils[1].ID)+"/erase", "sure", "yes").wants(t, http.StatusOK, `id="done"`)
	for _, path := range []string{pages.WhiteboardGamesPath, pages.WatchedGamePath(id), review, review + "/pgn", firstClass + gamesTab} {
		teacher.getJudged(path).wants(t, http.StatusOK, "Aoife", "A former pupil").lacks(t, "Tom")
	}
}
