package offline

import (
	"net/url"
	"slices"
	"strings"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

// child is one learner's place in this tab.
type child struct {
	learner *study.Learner
	seat    *pages.Seat
	// seen is how their stored work stood after the seat's latest page.
	seen workMark
}

// workMark changes with any answer or move that is stored.
type workMark struct {
	order      progress.Order
	game       int64
	gameInputs int
}

func (c *child) id() profile.ID { return c.learner.Who().ID }

func (c *child) chrome() pages.Chrome {
	who := c.learner.Who()
	return pages.Chrome{Pupil: who.ID, Name: who.Name, Home: "/"}
}

// forChild asks who is there before it shows a page, and then comes back to it.
func forChild(show route) route {
	return func(v *visit) (pages.Page, error) {
		v.child = v.currentChild()
		if v.child == nil {
			return redirect(whoThen(v.returnAddress()))
		}
		if letters, chosen := locales.Match(v.child.learner.Who().Letters); chosen {
			v.Letters = letters.Letters()
		}
		v.child.learner.WarnOf(v.whyNothingLasts())
		return show(v)
	}
}

// isForThisChild is false of a form from a tab that was open before the device was handed over.
func (v *visit) isForThisChild() bool {
	return v.request.Form.Get("child") == choiceOf(v.child.learner.Who())
}

// returnAddress is home after a form, since whoever comes next did not send it.
func (v *visit) returnAddress() string {
	if v.isPost() {
		return "/"
	}
	return v.address.RequestURI()
}

// whoThen is the address of the page of names, which leads on to another.
func whoThen(next string) string {
	if next == "/" {
		return whoPath
	}
	return whoPath + "?" + url.Values{"next": {next}}.Encode()
}

// isNobodys reports whether a page is shown whoever is at the device.
func isNobodys(address string) bool {
	return strings.HasPrefix(address, whoPath) || strings.HasPrefix(address, pages.OnWhiteboard.Home)
}

// currentChild is nil if the session names nobody, or somebody who has since been erased.
func (v *visit) currentChild() *child {
	if v.session.name == "" {
		return nil
	}
	everyone := v.everyone()
	at := slices.IndexFunc(everyone, v.session.names)
	if at < 0 {
		// One who could not be stored at first may have been given an id since.
		at = slices.IndexFunc(everyone, func(who profile.Profile) bool { return v.session.id == 0 && who.Name == v.session.name })
	}
	if at < 0 {
		return nil
	}
	v.session.id = everyone[at].ID
	return v.childOf(everyone[at])
}

// everyone lists the stored children, and those whose work is only in this tab, by name.
func (e *Edition) everyone() []profile.Profile {
	everyone, err := e.options.Store.Learners()
	for _, known := range e.children {
		if who := known.learner.Who(); err != nil || who.ID == 0 {
			everyone = append(everyone, who)
		}
	}
	profile.SortByName(everyone)
	return everyone
}

// childOf starts afresh with a child whose name or preferences have been changed by another tab or a file.
func (e *Edition) childOf(who profile.Profile) *child {
	for _, known := range e.children {
		theirs := known.learner.Who()
		hasUnsavedWork := theirs.ID == who.ID && theirs.Name == who.Name && e.keeper.Holds(known.learner)
		if theirs == who || hasUnsavedWork {
			return known
		}
	}
	if who.ID != 0 {
		e.children = slices.DeleteFunc(e.children, func(known *child) bool { return known.id() == who.ID })
	}
	return e.admit(e.keeper.Learner(who, e.options.Library, e.options.Now))
}

func (e *Edition) admit(learner *study.Learner) *child {
	admitted := &child{learner: learner}
	e.children = append(e.children, admitted)
	return admitted
}

// openPupilPage starts the seat afresh if another tab or a file has added to the child's work.
func (v *visit) openPupilPage() (pages.Page, error) {
	c := v.child
	if c.seat == nil || c.seen != v.markOf(c) {
		c.seat = v.site.PupilSeat(c.learner)
	}
	defer func() { c.seen = v.markOf(c) }()
	request := v.pageRequest()
	request.WorkList = &pages.WorkList{URL: homeworkPath, Label: v.Text("athome.back")}
	if v.address.Path == "/" {
		var err error
		if request.AtHome, err = v.homeParts(); err != nil {
			return pages.Page{}, err
		}
	}
	return c.seat.Open(v.ctx, request)
}

// markOf takes a store that cannot be read for an empty one. The learner tells of the failure.
func (e *Edition) markOf(c *child) workMark {
	record, _ := e.options.Store.Record(c.id())
	mark := workMark{order: record.Whereabouts().Order}
	if latest, _ := e.options.Store.GamesAtOneScreen(c.id(), 1); len(latest) > 0 {
		mark.game, mark.gameInputs = latest[0].ID, len(latest[0].Inputs)
	}
	return mark
}
