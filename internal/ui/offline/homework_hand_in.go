package offline

import (
	"errors"
	"strconv"
	"time"

	"ficheall/internal/disk"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
	"ficheall/internal/ui/pages"
)

// askForCode has the child compare a code with the card before it is sealed, since nothing here can tell that it is mistyped.
func (v *visit) askForCode(folder *homework.Folder) (pages.Page, error) {
	page := struct {
		homeworkPage
		Here, Typed string
	}{homeworkPage: v.homeworkPage(), Here: addressFor(codePath, folder)}
	if !v.isForThisChild() {
		return v.page("homework-code.html", page)
	}
	page.Typed = v.request.Form.Get("code")
	code, answer := roster.ReadCode(page.Typed), v.request.Form.Get("same")
	switch {
	case !code.IsWellFormed():
		page.homeworkPage = v.refusing(homework.ErrBadCode)
	case answer == "":
		page.Typed = code.String()
		return v.page("homework-check.html", page)
	case answer == "yes":
		err := v.bag().UseCode(folder.Teacher, code)
		if err == nil {
			return redirect(addressFor(handInPath, folder))
		}
		page.homeworkPage = v.refusing(err)
	}
	return v.page("homework-code.html", page)
}

// withHandIn asks for the card's code first, if it has never been typed.
func (v *visit) withHandIn(folder *homework.Folder, show func(file *pages.File) (pages.Page, error)) (pages.Page, error) {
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
			// HandedIn is where the page's script tells that the text was copied or shared.
			HandedIn string
		}{
			homeworkPage: v.homeworkPage(), Text: string(file.Data), FileName: file.Name,
			File: addressFor(handInFile, folder), Code: addressFor(codePath, folder), IsAllDone: isAllDone(folder),
			HandedIn: addressFor(handedInPath, folder) + "&up-to=" + strconv.FormatInt(int64(folder.Latest), 10),
		})
	})
}

func (v *visit) saveHandIn(folder *homework.Folder) (pages.Page, error) {
	return v.withHandIn(folder, func(file *pages.File) (pages.Page, error) {
		_ = v.bag().NoteHandedIn(folder.Teacher, folder.Latest) // if this fails, home only goes on asking
		return pages.Page{File: file}, nil
	})
}

func (v *visit) noteHandedIn(folder *homework.Folder) (pages.Page, error) {
	upTo, err := strconv.ParseInt(v.address.Query().Get("up-to"), 10, 64)
	if err != nil || !v.isForThisChild() {
		return redirect(homeworkPath)
	}
	return pages.Page{Redirect: homeworkPath}, v.bag().NoteHandedIn(folder.Teacher, min(progress.Order(upTo), folder.Latest))
}
