package server

import (
	"net/url"
	"strconv"
	"strings"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/school/inbox"
	"ficheall/locales"
)

// longestQR is in characters. The squares of a longer link would be too small for a phone to read from a slip.
const longestQR = 1000

// withLink makes the link to the work that the query names.
func withLink(show func(*teacherVisit, *inbox.Link)) func(*teacherVisit) {
	return func(v *teacherVisit) {
		var ids []int64
		for _, value := range v.r.URL.Query()["work"] {
			id, _ := strconv.ParseInt(value, 10, 64) // what is no number is not set
			ids = append(ids, id)
		}
		if len(ids) == 0 {
			v.refuseHomework(v.Text("handout.give.none-ticked"))
			return
		}
		link, err := v.server.inbox().Link(v.class.ID, ids...)
		if err != nil {
			v.refuseHomework(inbox.Explain(v.Presenter, err))
			return
		}
		show(v, &link)
	}
}

func hasQR(link *inbox.Link) bool { return link.Site != "" && len(link.Text) <= longestQR }

// withQR leads to the link's own page if it has no QR code, since that says why.
func withQR(show func(*teacherVisit, *inbox.Link)) func(*teacherVisit) {
	return withLink(func(v *teacherVisit, link *inbox.Link) {
		if hasQR(link) {
			show(v, link)
		} else {
			v.redirect(v.linkPath("/link"))
		}
	})
}

// linkPath is that of another page about the same link.
func (v *teacherVisit) linkPath(page string) string {
	return v.homeworkPath() + page + "?" + url.Values{"work": v.r.URL.Query()["work"]}.Encode()
}

type linkPage struct {
	desk
	*inbox.Link
	Titles []string
	// These are addresses.
	Own, Large, Picture, Slips string
}

func (v *teacherVisit) linkPage(link *inbox.Link) linkPage {
	return linkPage{
		desk: v.homeworkDesk(""), Link: link, Titles: link.Titles(v.Presenter),
		Own: v.linkPath("/link"), Large: v.linkPath("/qr"), Picture: v.linkPath("/qr.png"), Slips: v.linkPath("/slips"),
	}
}

func (v *teacherVisit) showLink(link *inbox.Link) {
	v.show("teacher-homework-link.html", struct {
		linkPage
		HasQR bool
		Packs string
	}{v.linkPage(link), hasQR(link), v.List(v.server.inbox().PacksFor(link))})
}

func (v *teacherVisit) showLargeQR(link *inbox.Link) {
	v.show("teacher-homework-qr.html", v.linkPage(link))
}

func (v *teacherVisit) sendQR(link *inbox.Link) {
	picture, err := qrPicture(link.Text)
	if !v.failed(err) {
		v.attach(v.Text("handout.title")+" "+v.class.Name+".png", "image/png")
		_, _ = v.w.Write(picture) // a browser that has gone asks again
	}
}

// slipSide is what a slip says in one language.
type slipSide struct {
	Language locales.Language
	Title    string
	Work     []slipWork
	Steps    []string
}

// slipWork is the work that has one due day. Due may be "".
type slipWork struct{ Titles, Due string }

func (v *teacherVisit) showSlips(link *inbox.Link) {
	page := struct {
		linkPage
		Sides  []slipSide
		Copies int
	}{linkPage: v.linkPage(link), Copies: max(len(v.pupils), 1)}
	for _, language := range []locales.Language{locales.Irish, locales.English} {
		page.Sides = append(page.Sides, v.slipSide(link, language))
	}
	v.show("teacher-homework-slips.html", page)
}

func (v *teacherVisit) slipSide(link *inbox.Link, language locales.Language) slipSide {
	p := v.Presenter
	p.Catalogue = v.server.library.Catalogue(language)
	var work []slipWork
	for _, day := range link.ByDueDay(p) {
		work = append(work, slipWork{strings.Join(day.Titles, " · "), p.WorkDates(&assignment.Assignment{Due: day.Due})})
	}
	return slipSide{
		Language: language, Title: p.Text("handout.title"), Work: work,
		Steps: []string{p.Text("handout.slips.scan"), p.Text("handout.slips.work"), p.Text("handout.slips.hand-in")},
	}
}
