package pages

import (
	"errors"
	"net/url"
	"strconv"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

// WhiteboardGamesPath lists the games that the whiteboard can show. The page is its caller's.
const WhiteboardGamesPath = "/whiteboard/games"

const (
	watchedPath = "/whiteboard/game/"
	filedPath   = "/whiteboard/walk/"
)

// Gallery finds the pupils' games that the whiteboard shows. Where there is none, its error is [ErrNotFound].
type Gallery interface {
	// Watched returns a pupil's game as it now stands, with the players' names.
	Watched(id int64) (study.Sight, error)
}

// WatchedGamePath is where the whiteboard shows a pupil's game.
func WatchedGamePath(id int64) string { return watchedPath + strconv.FormatInt(id, 10) }

// filedGamePath is where the whiteboard steps through a game of a file.
func filedGamePath(key string) string { return filedPath + url.PathEscape(key) }

// WhiteboardDownload is the address of a finished game as PGN.
func WhiteboardDownload(sight study.Sight) string {
	return OnWhiteboard.Home + downloadURL(sight.Past())
}

func (v *visit) watched() (study.Sight, error) {
	id, err := strconv.ParseInt(v.operand, 10, 64)
	if err != nil || v.site.Gallery == nil {
		return study.Sight{}, ErrNotFound
	}
	return v.site.Gallery.Watched(id)
}

// watchingStage follows the events at an address.
type watchingStage struct {
	*stage
	Events string
}

// watchGame shows a game as it is played, and stays on it when it ends.
func (v *visit) watchGame() (Page, error) {
	sight, err := v.watched()
	if err != nil {
		return Page{}, err
	}
	onlooker, path := v.learner().LookOn(sight, v.Notation()), WatchedGamePath(sight.ID)
	screen := onlooker.Screen(v.Presenter)
	query, otherQuery := "", "?flip=1"
	if v.query.Has("flip") {
		query, otherQuery = otherQuery, query
		faceTo(&screen, rules.Black)
	}
	s := v.gameStage(onlooker, screen, path+query, "")
	s.Class, s.Leave, s.Flip = ofWatching, v.wayToShownGames(), path+otherQuery
	if sight.Game.Result().IsOver() {
		s.After = &link{v.reviewURL(), v.Text("games.review.go")}
	}
	return v.stagePage("watching.html", watchingStage{s, path + "/events" + query})
}

func (v *visit) wayToShownGames() *link { return &link{WhiteboardGamesPath, v.Text("games.title")} }

// walkFiled steps through a game of a file at once. Its review, which takes a while, is one press away.
func (v *visit) walkFiled() (Page, error) {
	past, list, err := v.site.pgnFiles.game(v.operand)
	if errors.Is(err, ErrNotFound) {
		return Page{Redirect: list}, nil
	}
	if err != nil {
		return Page{}, err
	}
	s := v.walkStage(v.learner().Walk(past, v.Notation()))
	s.Leave = &link{list, v.Text("review.file-games")}
	if len(past.Plies()) > 0 {
		s.After = &link{v.reviewURL(), v.Text("whiteboard.pgn.review")}
	}
	return v.stagePage("filed.html", s)
}

// shownGame finds the game whose review the whiteboard is asked for, and the way back from that.
// A game that is under way has no review, since its players could see it.
func (v *visit) shownGame() (past study.PastGame, back link, err error) {
	sight, err := v.watched()
	switch {
	case errors.Is(err, ErrNotFound):
		past, _, err = v.site.pgnFiles.game(v.operand)
		return past, link{filedGamePath(v.operand), v.Text("games.walk.leave")}, err
	case err != nil:
		return past, back, err
	case !sight.Game.Result().IsOver():
		return past, back, ErrNotFound
	}
	return sight.Past(), *v.wayToShownGames(), nil
}

// ClockOf returns how long the clock has run since a game's last input, and whether it is
// running now. That is known only while the game is the one on the seat's own table.
func (s *Seat) ClockOf(played game.Record) (running time.Duration, isTicking bool) {
	if s.table == nil || markOf(s.table.Played().Record()) != markOf(played) {
		return 0, false
	}
	left, isTicking := s.table.UntilFlag()
	side, _ := s.table.Played().Running()
	return s.table.Played().TimeLeft(side, 0) - left, isTicking
}
