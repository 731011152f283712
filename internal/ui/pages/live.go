package pages

import (
	"net/url"
	"strconv"

	"ficheall/internal/school/hall"
)

// The pupils' pages that follow the hall.
const (
	summonsPath = "/summons"
	lobbyPath   = "/classmates"
	matchPaths  = "/match/*"
)

// knownGame is the query's name for the pupil's game as it was when their page was loaded.
const knownGame = "known"

// IsLive reports whether a pupil's page may be streamed. Drawing such a page again changes nothing.
func IsLive(page *url.URL) bool {
	_, isMatch := match(matchPaths, page.EscapedPath())
	return isMatch || page.Path == summonsPath || page.Path == lobbyPath
}

// eventsOf is the address of a page's stream.
func eventsOf(page string) string { return "/events?page=" + url.QueryEscape(page) }

func matchPath(id hall.GameID) string { return "/match/" + strconv.FormatInt(id, 10) }

// knowing marks the address of a page that gives way to any game but this one.
func knowing(page string, game hall.GameID) string {
	return page + "?" + knownGame + "=" + strconv.FormatInt(game, 10)
}

// isNewGame reports whether the page gives way to a game, which began after it was loaded.
func (v *visit) isNewGame(game hall.GameID) bool {
	return game != 0 && v.query.Has(knownGame) && v.query.Get(knownGame) != strconv.FormatInt(game, 10)
}
