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
}

// readSession takes what it cannot read for nobody, in Irish.
func readSession(kept string) session {
	fields, _ := url.ParseQuery(kept)
	id, _ := strconv.ParseInt(fields.Get("id"), 10, 64)
	language, _ := locales.Match(fields.Get("language"))
	return session{profile.ID(id), fields.Get("name"), language}
}

func (s session) String() string {
	return url.Values{"id": {strconv.FormatInt(int64(s.id), 10)}, "name": {s.name}, "language": {string(s.language)}}.Encode()
}

func (s session) names(who profile.Profile) bool {
	return s.name != "" && s.name == who.Name && s.id == who.ID
}
