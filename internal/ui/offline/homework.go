package offline

import (
	"html/template"
	"net/url"
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/present"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

const (
	homeworkPath = "/homework"
	codePath     = homeworkPath + "/code"
	handInPath   = homeworkPath + "/hand-in"
	handInFile   = homeworkPath + "/file"
	handedInPath = homeworkPath + "/handed-in"
)

// homework lists a child's, or takes a link that was pasted.
func (v *visit) homework() (pages.Page, error) {
	if v.isPost() {
		return v.openPasted()
	}
	return forChild((*visit).listHomework)(v)
}

func (v *visit) bag() *homework.Bag {
	return homework.NewBag(v.options.Store, v.child.learner.Who(), v.options.Library, v.options.Now)
}

// homeworkPage is what each of these pages has.
type homeworkPage struct {
	pages.Chrome
	// Child is what a form sends to say whom it was drawn for.
	Child   string
	Warning string
	// Problem is why a link or a code was not taken.
	Problem glossed

	own, english present.Presenter
}

// glossed has English only if its Text is Irish. It is for a parent, so that the child's page can stay in Irish.
type glossed struct{ Text, English string }

func (v *visit) homeworkPage() homeworkPage {
	page := homeworkPage{Chrome: pages.Chrome{Home: "/"}, own: v.Presenter, english: v.Presenter}
	page.english.Catalogue = v.options.Library.Catalogue(locales.English)
	if c := v.child; c != nil {
		page.Chrome, page.Child, page.Warning = c.chrome(), choiceOf(c.learner.Who()), c.learner.Warning(v.Presenter)
	}
	return page
}

func (page homeworkPage) gloss(word func(present.Presenter) string) glossed {
	if page.own.Language() == locales.English {
		return glossed{Text: word(page.own)}
	}
	return glossed{word(page.own), word(page.english)}
}

// Both is a message in the page's language and in English.
func (page homeworkPage) Both(id locales.ID) glossed {
	return page.gloss(func(p present.Presenter) string { return p.Text(id) })
}

// refusing is a page that says why what was sent was not taken.
func (v *visit) refusing(err error) homeworkPage {
	page := v.homeworkPage()
	v.refusal = pages.Unusable
	page.Problem = page.gloss(func(p present.Presenter) string { return homework.Explain(p, err) })
	return page
}

// tasksShown leaves out past work, unless there is no other.
func tasksShown(folder *homework.Folder) []assignment.Task {
	if current := assignment.Current(folder.Tasks); len(current) > 0 {
		return current
	}
	return folder.Tasks
}

func isAllDone(folder *homework.Folder) bool {
	tally := assignment.TallyOf(tasksShown(folder))
	return tally.Set > 0 && tally.Done == tally.Set
}

func isHandedIn(folder *homework.Folder) bool { return isAllDone(folder) && folder.HandedOn != 0 }

// firstWaiting is a folder with work to do or to hand in, or nil.
func firstWaiting(folders []homework.Folder) *homework.Folder {
	for i := range folders {
		if folder := &folders[i]; len(folder.Tasks) > 0 && !isHandedIn(folder) {
			return folder
		}
	}
	return nil
}

// tasksListed adds the one piece of past work that a child is still offered.
func tasksListed(folder *homework.Folder) []assignment.Task {
	listed := slices.Clone(tasksShown(folder))
	for _, open := range assignment.ToDo(folder.Tasks) {
		if !slices.ContainsFunc(listed, func(task assignment.Task) bool { return task.ID == open.ID }) {
			listed = append(listed, open)
		}
	}
	return listed
}

// partByDone sorts what is to do by its due day, but has past work last.
func partByDone(tasks []assignment.Task) (toDo, done []assignment.Task) {
	var past []assignment.Task
	for _, task := range tasks {
		switch {
		case task.Done:
			done = append(done, task)
		case task.IsPast():
			past = append(past, task)
		default:
			toDo = append(toDo, task)
		}
	}
	slices.SortStableFunc(toDo, func(a, b assignment.Task) int { return a.CompareDue(&b.Assignment) })
	return append(toDo, past...), done
}

// addressFor is that of one of the pages about a folder.
func addressFor(path string, folder *homework.Folder) string {
	return path + "?" + url.Values{"to": {string(folder.Teacher)}}.Encode()
}

// forFolder finds the homework that an address names, or else goes back to the list.
func forFolder(show func(*visit, *homework.Folder) (pages.Page, error)) route {
	return func(v *visit) (pages.Page, error) {
		v.keeper.Retry() // a hand-in has only what is in the store
		folders, err := v.bag().Folders()
		if err != nil {
			return pages.Page{}, err
		}
		to := homework.TeacherID(v.address.Query().Get("to"))
		at := slices.IndexFunc(folders, func(f homework.Folder) bool { return f.Teacher == to })
		if at < 0 {
			return redirect(homeworkPath)
		}
		return show(v, &folders[at])
	}
}

type folderView struct {
	// ToDo and Done are lists of tasks. Either may be empty.
	ToDo, Done template.HTML
	// HandIn is an address, and is empty if the edition lacks all of the work.
	HandIn    string
	Lacking   glossed
	IsAllDone bool
	// HandedIn says when all of the work was handed in, or is empty.
	HandedIn glossed
}

func (v *visit) drawTasks(view *folderView, folder *homework.Folder) (err error) {
	toDo, done := partByDone(tasksListed(folder))
	if len(toDo) > 0 {
		view.ToDo, err = v.site.Renderer.TaskList(v.Presenter, toDo)
	}
	if len(done) > 0 && err == nil {
		view.Done, err = v.site.Renderer.TaskList(v.Presenter, done)
	}
	return err
}

func (v *visit) listHomework() (pages.Page, error) {
	folders, err := v.bag().Folders()
	if err != nil {
		return pages.Page{}, err
	}
	page := struct {
		homeworkPage
		Folders []folderView
	}{homeworkPage: v.homeworkPage()}
	for _, folder := range folders {
		view := folderView{Lacking: page.gloss(folder.LackingWords), IsAllDone: isAllDone(&folder)}
		if isHandedIn(&folder) {
			view.HandedIn = page.gloss(func(p present.Presenter) string {
				return p.Say("athome.list.handed-in", locales.Args{Date: folder.HandedOn.Time()})
			})
		}
		if len(folder.Tasks) > 0 {
			view.HandIn = addressFor(handInPath, &folder)
			err = v.drawTasks(&view, &folder)
		}
		if err != nil {
			return pages.Page{}, err
		}
		page.Folders = append(page.Folders, view)
	}
	return v.page("homework-list.html", page)
}
