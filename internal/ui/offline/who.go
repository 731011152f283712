package offline

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

const whoPath = "/who"

// whoPage asks which of the children at a device is there.
type whoPage struct {
	Children []nameView
	// Next is the page to go on to.
	Next string
	// Unsaved says why nobody's work can be kept or found, or is "".
	Unsaved string
	// Typed is a new name that was not taken: either it has a Problem, or it is that of Namesakes.
	Typed, Problem string
	Namesakes      []nameView
	LongestName    int
}

type nameView struct {
	ID          profile.ID
	Name, Label string
}

func (v *visit) who() (pages.Page, error) {
	form := v.request.Form
	page := whoPage{Next: pages.OwnPath(cmp.Or(form.Get("next"), v.address.Query().Get("next"))), LongestName: profile.LongestName}
	everyone := v.everyone()
	page.Children = v.nameViews(everyone, everyone)
	if err := v.whyNothingLasts(); err != nil {
		page.Unsaved = study.Explain(v.Presenter, err)
	}
	switch {
	case form.Has("child"):
		if at := slices.IndexFunc(everyone, func(who profile.Profile) bool { return choiceOf(who) == form.Get("child") }); at >= 0 {
			v.choose(v.childOf(everyone[at]))
			return redirect(page.Next)
		}
	case form.Has("name"):
		page.Typed = form.Get("name")
		return v.addChild(page, everyone)
	}
	return v.page("who.html", page)
}

// choiceOf is the value of a child's button.
func choiceOf(who profile.Profile) string { return who.ID.String() + " " + who.Name }

// Choice is the value of the child's button.
func (n nameView) Choice() string { return choiceOf(profile.Profile{ID: n.ID, Name: n.Name}) }

func (v *visit) nameViews(some, everyone []profile.Profile) (views []nameView) {
	for _, who := range some {
		views = append(views, nameView{who.ID, who.Name, study.Label(v.Presenter, who, everyone)})
	}
	return views
}

// addChild asks first if the name is somebody's already, since that is usually the same child.
func (v *visit) addChild(page whoPage, everyone []profile.Profile) (pages.Page, error) {
	page.Namesakes = v.nameViews(called(page.Typed, everyone), everyone)
	// The answer says how many it was asked about, so that it adds only one if it is sent twice.
	disowned, _ := strconv.Atoi(v.request.Form.Get("namesake"))
	if len(page.Namesakes) > disowned {
		return v.page("who.html", page)
	}
	added, err := v.newChild(page.Typed)
	if err != nil {
		v.refusal, page.Problem = pages.Unusable, study.Explain(v.Presenter, err)
		return v.page("who.html", page)
	}
	v.choose(added)
	return redirect(page.Next)
}

// newChild fails only for a bad name. One who cannot be stored works unsaved, with a warning.
func (v *visit) newChild(name string) (*child, error) {
	nobody := v.keeper.Learner(profile.Profile{}, v.options.Library, v.options.Now)
	learner, err := nobody.Add(name, v.Language())
	if err != nil {
		return nil, err
	}
	return v.admit(learner), nil
}

// called returns those whom a typed name may mean.
func called(name string, everyone []profile.Profile) []profile.Profile {
	found, err := profile.Find(everyone, name)
	if several, ok := errors.AsType[*profile.AmbiguousError](err); ok {
		return several.Learners
	}
	if err != nil {
		return nil
	}
	return []profile.Profile{found}
}

// choose gives the device to a child, in their own language.
func (v *visit) choose(chosen *child) {
	who := chosen.learner.Who()
	v.child, v.session.id, v.session.name = chosen, who.ID, who.Name
	if language, known := locales.Match(who.Language); known {
		v.speak(language)
	}
}

func (v *visit) handOver() (pages.Page, error) {
	if v.isPost() {
		v.forgetChild()
	}
	return redirect(whoThen(pages.OwnPath(v.request.Form.Get("next"))))
}

// forgetChild forgets their language too, so that the next child starts in Irish.
func (v *visit) forgetChild() {
	v.session.id, v.session.name = 0, ""
	v.speak(locales.Irish)
}
