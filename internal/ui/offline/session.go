package offline

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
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
	// files has the latest file of work that each child saved.
	files map[profile.ID]savedFile
}

type savedFile struct {
	day  progress.Day
	work workMark
}

// savedFileFormat has a child's id and then the fields of a savedFile.
const savedFileFormat = "%d %d %d %d %d"

func readFiles(kept []string) map[profile.ID]savedFile {
	files := map[profile.ID]savedFile{}
	for _, text := range kept {
		var id profile.ID
		var f savedFile
		if _, err := fmt.Sscanf(text, savedFileFormat, &id, &f.day, &f.work.order, &f.work.game, &f.work.gameInputs); err == nil {
			files[id] = f
		}
	}
	return files
}

func writeFiles(files map[profile.ID]savedFile) (kept []string) {
	for id, f := range files {
		kept = append(kept, fmt.Sprintf(savedFileFormat, id, f.day, f.work.order, f.work.game, f.work.gameInputs))
	}
	slices.Sort(kept)
	return kept
}

// readSession takes what it cannot read for nobody, in Irish.
func readSession(kept string) session {
	fields, _ := url.ParseQuery(kept)
	id, _ := strconv.ParseInt(fields.Get("id"), 10, 64)
	language, _ := locales.Match(fields.Get("language"))
	week, _ := strconv.Atoi(fields.Get("week"))
	return session{profile.ID(id), fields.Get("name"), language, week, readFiles(fields["file"])}
}

func (s *session) String() string {
	return url.Values{
		"id": {strconv.FormatInt(int64(s.id), 10)}, "name": {s.name}, "language": {string(s.language)}, "week": {strconv.Itoa(s.week)},
		"file": writeFiles(s.files),
	}.Encode()
}

func (s *session) names(who profile.Profile) bool {
	return s.name != "" && s.name == who.Name && s.id == who.ID
}
