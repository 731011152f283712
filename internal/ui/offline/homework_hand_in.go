package offline

import (
	"errors"
	"time"

	"ficheall/internal/disk"
	"ficheall/internal/learn/homework"
	"ficheall/internal/school/roster"
	"ficheall/internal/ui/pages"
)

func (v *visit) askForCode(folder *homework.Folder) (pages.Page, error) {
	page := struct {
		homeworkPage
		Here, Typed string
	}{homeworkPage: v.homeworkPage(), Here: addressFor(codePath, folder)}
	if v.isForThisChild() {
		page.Typed = v.request.Form.Get("code")
		err := v.bag().UseCode(folder.Teacher, roster.ReadCode(page.Typed))
		if err == nil {
			return redirect(addressFor(handInPath, folder))
		}
		page.homeworkPage = v.refusing(err)
	}
	return v.page("homework-code.html", page)
}

// withHandIn asks for the card's code first, if it has never been typed.
func (v *visit) withHandIn(folder *homework.Folder, show func(file *pages.File) (pages.Page, error)) (pages.Page, error) {
	v.keeper.Retry() // a hand-in has only what is in the store
	text, err := v.bag().HandIn(folder.Teacher)
	if errors.Is(err, homework.ErrNoCode) {
		return redirect(addressFor(codePath, folder))
	}
	if err != nil {
		return pages.Page{}, err
	}
	name := v.Text("athome.title") + " " + v.child.learner.Who().Name + " " + v.options.Now().Format(time.DateOnly)
	return show(&pages.File{Name: disk.SafeName(name + ".txt"), MediaType: "text/plain", Data: []byte(text)})
}

func (v *visit) offerHandIn(folder *homework.Folder) (pages.Page, error) {
	return v.withHandIn(folder, func(file *pages.File) (pages.Page, error) {
		return v.page("homework-hand-in.html", struct {
			homeworkPage
			Text, FileName string
			File, Code     string
			IsAllDone      bool
		}{
			homeworkPage: v.homeworkPage(), Text: string(file.Data), FileName: file.Name,
			File: addressFor(handInFile, folder), Code: addressFor(codePath, folder), IsAllDone: isAllDone(folder),
		})
	})
}

func (v *visit) saveHandIn(folder *homework.Folder) (pages.Page, error) {
	return v.withHandIn(folder, func(file *pages.File) (pages.Page, error) { return pages.Page{File: file}, nil })
}
