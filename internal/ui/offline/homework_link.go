package offline

import (
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

func linkPath(sheet *homework.Sheet) string { return homeworkPath + "/" + sheet.Token() }

func (v *visit) openPasted() (pages.Page, error) {
	sheet, err := homework.ReadLink(v.request.Form.Get("link"))
	if err != nil {
		return v.refuseLink(err)
	}
	return redirect(linkPath(sheet))
}

// openLink tells of a bad link before it asks anyone's name.
func (v *visit) openLink() (pages.Page, error) {
	sheet, err := homework.ReadLink(v.request.Address)
	if err != nil {
		return v.refuseLink(err)
	}
	return forChild(func(v *visit) (pages.Page, error) {
		if v.isForThisChild() {
			return v.take(sheet)
		}
		return v.askIfTheirs(sheet)
	})(v)
}

func (v *visit) refuseLink(cause error) (pages.Page, error) {
	return v.page("homework-refused.html", struct {
		homeworkPage
		IsPasted bool
	}{v.refusing(cause), v.isPost()})
}

// askIfTheirs asks even if the device knows only one child, since a sister may be holding it.
func (v *visit) askIfTheirs(sheet *homework.Sheet) (pages.Page, error) {
	page := struct {
		homeworkPage
		Work []string
		Mine glossed
		Link string
	}{homeworkPage: v.homeworkPage(), Work: sheet.Titles(v.Presenter, v.options.Library), Link: linkPath(sheet)}
	who := v.nameViews([]profile.Profile{v.child.learner.Who()}, v.everyone())[0]
	page.Mine = page.gloss(func(p present.Presenter) string { return p.Say("athome.link.mine", locales.Args{Name: who.Label}) })
	return v.page("homework-link.html", page)
}

func (v *visit) take(sheet *homework.Sheet) (pages.Page, error) {
	if _, err := v.bag().Take(sheet); err != nil {
		return pages.Page{}, err
	}
	v.child.seat = nil // a lesson that is open may now have to be done again
	return redirect(homeworkPath)
}
