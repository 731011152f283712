package offline

import (
	"html/template"
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

// homeFoot ends a child's home.
type homeFoot struct {
	safety
	// LinksToHomework is set unless home leads with it. HandedIn says when it was handed in, or is "".
	LinksToHomework bool
	HandedIn        string
	AsksForFile     bool
}

// homeParts are what the edition adds to a child's home. Homework has one entry: the lead while it waits, or else a link in the foot.
func (v *visit) homeParts() (parts pages.HomeParts, err error) {
	folders, _ := v.bag().Folders() // home itself tells of a store that cannot be read
	waiting := firstWaiting(folders)
	foot := homeFoot{safety: v.safety(), LinksToHomework: waiting == nil}
	foot.AsksForFile = foot.IsAtRisk && foot.HasWork && foot.Unsaved == "" && v.isFileDue()
	if waiting != nil {
		parts.Lead, err = v.part("homework-tile.html", v.whatIsLeft(waiting))
	} else if at := slices.IndexFunc(folders, func(f homework.Folder) bool { return isHandedIn(&f) }); at >= 0 {
		foot.HandedIn = v.Say("athome.tile.handed-in", locales.Args{Date: folders[at].HandedOn.Time()})
	}
	if err != nil {
		return parts, err
	}
	parts.Foot, err = v.part("home-foot.html", foot)
	return parts, err
}

func (v *visit) whatIsLeft(folder *homework.Folder) string {
	if isAllDone(folder) {
		return v.Text("athome.tile.ready")
	}
	return v.WorkTally(assignment.TallyOf(tasksShown(folder)))
}

// part fills the template "stage" of a file.
func (v *visit) part(file string, data any) (template.HTML, error) {
	html, err := v.site.Renderer.Stage(v.Catalogue, file, data)
	return template.HTML(html), err
}
