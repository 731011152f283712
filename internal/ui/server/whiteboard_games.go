package server

import (
	"context"
	"errors"
	"strconv"
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/roster"
	"ficheall/internal/ui/pages"
)

const (
	finishedPerPage = 12
	// Nothing tells of a move at a single tablet, so a game is read again this often, and a list less often.
	gameGlance = 400 * time.Millisecond
	listGlance = 2 * time.Second
	// seatPatience is shorter than any search. A pupil's clock stands still during one.
	seatPatience = 50 * time.Millisecond
)

func (s *Server) whiteboardGameRoutes() {
	s.pgnRoutes()
	s.teacher("GET "+pages.WhiteboardGamesPath, s.listShownGames)
	s.teacherStream(pages.WhiteboardGamesPath, glancing(listGlance))
	s.teacherStream("/whiteboard/game/{id}", s.watchShownGame)
	for _, path := range []string{"game/{id}", "walk/{key}", "review/{key}", "review/{key}/walk", "review/{key}/pgn"} {
		s.teacher("GET /whiteboard/"+path, s.openWhiteboard)
	}
	for _, path := range []string{"/whiteboard/review/{key}/white", "/whiteboard/review/{key}/black"} {
		s.teacher("GET "+path, s.openWhiteboard)
		s.teacher("POST "+path, s.openWhiteboard)
	}
}

// glancing is a watch for a page whose changes nothing tells of.
func glancing(interval time.Duration) watch {
	return func(*visit) (<-chan struct{}, func()) {
		ctx, stop := context.WithCancel(context.Background())
		changes := make(chan struct{})
		go func() {
			for ctx.Err() == nil {
				time.Sleep(interval)
				select {
				case changes <- struct{}{}:
				case <-ctx.Done():
				}
			}
		}()
		return changes, stop
	}
}

func (s *Server) watchShownGame(v *visit) (changes <-chan struct{}, stop func()) {
	id, _ := strconv.ParseInt(v.r.PathValue("id"), 10, 64) // what is no number is no game
	if _, err := s.hall.View(id); err == nil {
		return s.hall.WatchGame(id)
	}
	return glancing(gameGlance)(v)
}

// gallery is the server as a [pages.Gallery].
type gallery struct{ *Server }

// Watched is part of [pages.Gallery].
func (g gallery) Watched(id int64) (study.Sight, error) {
	sight, err := g.hall.Watched(id)
	if errors.Is(err, hall.ErrNoGame) {
		return sight, pages.ErrNotFound
	}
	if err != nil {
		return sight, err
	}
	if match := sight.Game.Match(); match.Clock.IsSet() && !match.Apart {
		for _, player := range match.Players {
			g.readClock(profile.ID(player.Learner), &sight)
		}
	}
	return sight, nil
}

// readClock asks a pupil's seat, if they have one, for the time of a game at their tablet.
func (g gallery) readClock(pupil profile.ID, sight *study.Sight) {
	g.register.mutex.Lock()
	seat := g.register.seats[pupil]
	g.register.mutex.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), seatPatience)
	defer cancel()
	if seat == nil || !seat.take(ctx) {
		return
	}
	defer seat.leave()
	running, isTicking := seat.ClockOf(sight.Game.Record())
	sight.Running = running
	if isTicking {
		sight.Pause = study.NoPause
	}
}

// classGames are those under way, and one page of those that are over.
type classGames struct {
	going, finished []study.Sight
	pager           pages.Pager
}

func (v *visit) gamesOf(class roster.ClassID) (games classGames, err error) {
	all := v.server.hall
	if games.going, err = all.Going(class); err != nil {
		return games, err
	}
	count, err := all.CountFinished(class)
	if err != nil {
		return games, err
	}
	games.pager = pages.PagerOf(v.r.URL, count, finishedPerPage)
	games.finished, err = all.Finished(class, games.pager.First, games.pager.End)
	return games, err
}

// eventsOf is the address of the stream of a page, with the request's query.
func (v *visit) eventsOf(path string) string { return path + eventsPath + "?" + v.r.URL.RawQuery }

// shownGame is a link to a game, with its board. It does not tell the room who lost.
type shownGame struct {
	pages.ListedGame
	Board *pages.Diagram
}

func (s *Server) listShownGames(v *visit) {
	games, err := v.gamesOf(hall.AnyClass)
	if err != nil {
		v.storeTrouble(err)
		return
	}
	page := struct {
		pages.Chrome
		Events          string
		Going, Finished []shownGame
		Pager           pages.Pager
	}{Chrome: pages.OnWhiteboard, Events: v.eventsOf(pages.WhiteboardGamesPath), Pager: games.pager}
	shown := func(sight study.Sight, detail string) shownGame {
		past := sight.Past()
		listed := pages.ListedGame{URL: pages.WatchedGamePath(sight.ID), Title: past.Title(v.Presenter), Detail: detail}
		return shownGame{listed, pages.DiagramOfGame(v.Presenter, past)}
	}
	for _, sight := range games.going {
		page.Going = append(page.Going, shown(sight, sight.Progress(v.Presenter)))
	}
	for _, sight := range games.finished {
		page.Finished = append(page.Finished, shown(sight, sight.Past().Day(v.Presenter)))
	}
	v.showStage("shown-games.html", page)
}
