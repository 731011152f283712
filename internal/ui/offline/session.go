package offline

import (
	"net/url"
	"strconv"

	"ficheall/internal/learn/profile"
	"ficheall/locales"
)

// session is what a device remembers from one page to the next.
type session struct {
	// id and name are both kept, since a browser that clears its storage gives the id to another child.
	id       profile.ID
	name     string
	language locales.Language
	// week is the one of the plan that the whiteboard showed last, or 0.
	week int
}

// readSession takes what it cannot read for nobody, in Irish.
func readSession(kept string) session {
	fields, _ := url.ParseQuery(kept)
	id, _ := strconv.ParseInt(fields.Get("id"), 10, 64)
	language, _ := locales.Match(fields.Get("language"))
	week, _ := strconv.Atoi(fields.Get("week"))
	return session{profile.ID(id), fields.Get("name"), language, week}
}

func (s *session) String() string {
	return url.Values{
		"id": {strconv.FormatInt(int64(s.id), 10)}, "name": {s.name}, "language": {string(s.language)}, "week": {strconv.Itoa(s.week)},
	}.Encode()
}

func (s *session) forgetChild() { s.id, s.name = 0, "" }

func (s *session) names(who profile.Profile) bool {
	return s.name != "" && s.name == who.Name && s.id == who.ID
}
