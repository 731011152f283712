package offline

import (
	"strings"

	"ficheall/internal/ui/pages"
)

// route is one of the edition's own pages.
type route func(*visit) (pages.Page, error)

// routes are by their whole path, and sections by its first part. Any other path is one of a pupil's pages.
var (
	routes = map[string]route{
		"/language":  (*visit).switchLanguage,
		"/leave":     (*visit).handOver,
		homeworkPath: (*visit).homework,
		whoPath:      (*visit).who,
		savePath:     forChild((*visit).save),
		filePath:     forChild((*visit).workFile),
		erasePath:    forChild((*visit).erase),
		openPath:     (*visit).openFile,
		whosePath:    forChild((*visit).askWhose),
		codePath:     forChild(forFolder((*visit).askForCode)),
		handInPath:   forChild(forFolder((*visit).offerHandIn)),
		handInFile:   forChild(forFolder((*visit).saveHandIn)),
		handedInPath: forChild(forFolder((*visit).noteHandedIn)),
	}
	sections = map[string]route{
		"/static":     (*visit).static,
		"/whiteboard": (*visit).openWhiteboard,
		homeworkPath:  (*visit).openLink,
	}
)

func (v *visit) route() (pages.Page, error) {
	if v.address == nil {
		return pages.Page{}, pages.ErrNotFound
	}
	if own := routes[v.address.Path]; own != nil {
		return own(v)
	}
	first, _, _ := strings.Cut(strings.TrimPrefix(v.address.Path, "/"), "/")
	if own := sections["/"+first]; own != nil {
		return own(v)
	}
	return forChild((*visit).openPupilPage)(v)
}
