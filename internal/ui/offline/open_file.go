package offline

import (
	"ficheall/internal/learn/transfer"
	"ficheall/internal/ui/pages"
)

const (
	openPath  = "/open"
	whosePath = "/open/whose"
)

// openPage asks for a file of work, asks whose it is, or tells what it added.
type openPage struct {
	pages.Chrome
	Problem string
	// InFile is the name in a file that is not the child's.
	InFile, Child string
	Added         []string
}

// openFile needs no child, so that a new device can begin from a file.
func (v *visit) openFile() (pages.Page, error) {
	page := openPage{Chrome: pages.Chrome{Home: whoPath}}
	current := v.currentChild()
	if current != nil {
		page.Chrome = current.chrome()
	}
	if !v.isPost() || len(v.request.Uploads) == 0 {
		return v.page("open.html", page)
	}
	file, err := transfer.Read(v.request.Uploads[0].Data)
	if err != nil {
		v.refusal, page.Problem = pages.Unusable, transfer.Explain(v.Presenter, err)
		return v.page("open.html", page)
	}
	v.held = file
	if current == nil {
		v.addOwnerIfNew()
	}
	return redirect(whosePath)
}

// addOwnerIfNew leaves it to the page of names if the file has none, or one that is here already.
func (v *visit) addOwnerIfNew() {
	if len(called(v.held.Name, v.everyone())) > 0 {
		return
	}
	if owner, err := v.newChild(v.held.Name); err == nil {
		v.choose(owner)
	}
}

// askWhose never gives a child a file with another's name unasked, since work cannot be taken out again.
func (v *visit) askWhose() (pages.Page, error) {
	if v.held == nil {
		return redirect(openPath) // a reload has let the file go
	}
	who, form := v.child.learner.Who(), v.request.Form
	switch {
	case form.Has("other"):
		v.forgetChild()
		v.addOwnerIfNew()
		return redirect(whosePath)
	case v.held.Name == "" || v.held.IsOf(who) || v.isForThisChild():
		return v.takeFile()
	}
	return v.page("open.html", openPage{Chrome: v.child.chrome(), InFile: v.held.Name, Child: choiceOf(who)})
}

func (v *visit) takeFile() (pages.Page, error) {
	file, page := v.held, openPage{Chrome: v.child.chrome()}
	v.held = nil
	added, err := file.Into(v.options.Store, v.child.id(), v.options.Library)
	if err != nil {
		v.refusal, page.Problem = pages.Failed, transfer.Explain(v.Presenter, err)
		return v.page("open.html", page)
	}
	page.Added = added.Lines(v.Presenter)
	return v.page("open.html", page)
}
