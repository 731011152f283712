package offline

import (
	"slices"
	"time"

	"ficheall/internal/disk"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/learn/transfer"
	"ficheall/internal/ui/pages"
)

const (
	savePath  = "/save"
	filePath  = "/save/file"
	erasePath = "/save/erase"
)

// daysBetweenFiles is how long home leaves a child in peace after a file is saved.
const daysBetweenFiles = 7

// savePage is where a child's work is saved to a file, renamed or erased.
type savePage struct {
	pages.Chrome
	safety
	// Typed is what is in the field for a new name, and Problem why it was not taken.
	Typed, Problem string
	LongestName    int
	// Child is what a form sends to say whom it was drawn for.
	Child string
	// HasHomework is set while some has not been handed in, since the file does not carry it.
	HasHomework bool
}

func (v *visit) savePage() savePage {
	who := v.child.learner.Who()
	folders, _ := v.bag().Folders() // the page tells of a store that cannot be read
	return savePage{
		Chrome: v.child.chrome(), safety: v.safety(), Typed: who.Name, LongestName: profile.LongestName, Child: choiceOf(who),
		HasHomework: firstWaiting(folders) != nil,
	}
}

func (v *visit) save() (pages.Page, error) {
	if v.isForThisChild() {
		return v.rename()
	}
	return v.page("save.html", v.savePage())
}

// workFile has the work that could not be saved too, since that is when it matters most.
func (v *visit) workFile() (pages.Page, error) {
	data, err := transfer.Save(v.child.learner.AsIfSaved())
	if err != nil {
		return pages.Page{}, err
	}
	v.session.files[v.child.id()] = savedFile{progress.DayOf(v.options.Now()), v.markOf(v.child)}
	name := disk.SafeName("Ficheall " + v.child.learner.Who().Name + " " + v.options.Now().Format(time.DateOnly) + ".json")
	return pages.Page{File: &pages.File{Name: name, MediaType: "application/json", Data: data}}, nil
}

// isFileDue reports whether the child has saved no file, or only an old one that lacks some of their work.
func (v *visit) isFileDue() bool {
	file, isSaved := v.session.files[v.child.id()]
	return !isSaved || file.work != v.markOf(v.child) && progress.DayOf(v.options.Now())-file.day >= daysBetweenFiles
}

func (v *visit) rename() (pages.Page, error) {
	page := v.savePage()
	page.Typed = v.request.Form.Get("name")
	if err := v.child.learner.Rename(page.Typed); err != nil {
		v.refusal, page.Problem = pages.Unusable, study.Explain(v.Presenter, err)
		return v.page("save.html", page)
	}
	v.child.seat = nil
	v.choose(v.child)
	return redirect("/")
}

func (v *visit) erase() (pages.Page, error) {
	if !v.isForThisChild() {
		return v.page("erase.html", v.savePage())
	}
	erased := v.child
	if id := erased.id(); id != 0 {
		if err := v.options.Store.Erase(id); err != nil {
			return pages.Page{}, err
		}
	}
	delete(v.session.files, erased.id())
	erased.learner.Abandon()
	v.children = slices.DeleteFunc(v.children, func(c *child) bool { return c == erased })
	return v.handOver()
}
