package offline

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"path"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

// visit is one request, with the language to answer it in.
type visit struct {
	present.Presenter
	*Edition
	ctx     context.Context
	request Request
	// address is nil if the request's cannot be read.
	address *url.URL
	session session
	refusal pages.Refusal
	// child is set on a route that is forChild.
	child *child
}

func (e *Edition) visit(ctx context.Context, r Request) *visit {
	v := &visit{Edition: e, ctx: ctx, request: r, session: readSession(r.Session)}
	v.address, _ = url.Parse(cmp.Or(r.Address, "/"))
	v.speak(v.session.language)
	return v
}

func (v *visit) speak(language locales.Language) {
	v.session.language = language
	v.Presenter = present.Presenter{Catalogue: v.options.Library.Catalogue(language), Letters: language.Letters()}
}

func (v *visit) isPost() bool { return v.request.Form != nil }

func redirect(address string) (pages.Page, error) { return pages.Page{Redirect: address}, nil }

// page answers with a file of templates/ inside the layout.
func (v *visit) page(file string, data any) (pages.Page, error) {
	here := "/"
	if v.address != nil {
		here = v.address.RequestURI()
	}
	html, err := v.site.Renderer.Whole(v.Catalogue, file, here, data)
	return pages.Page{HTML: html}, err
}

// trouble is a page that says only what went wrong.
func (v *visit) trouble(cause error) pages.Page {
	var sentence string
	switch {
	case errors.Is(cause, pages.ErrNotFound):
		v.refusal, sentence = pages.NotThere, v.Text("web.refused.not-found")
	case errors.Is(cause, pages.ErrBadRequest):
		v.refusal, sentence = pages.BadRequest, v.Text("web.refused.bad-request")
	default:
		v.refusal, sentence = pages.Failed, study.Explain(v.Presenter, cause)
	}
	page, _ := v.page("trouble.html", struct{ Sentence, Home string }{sentence, "/"}) // it needs nothing that can be missing
	return page
}

func (v *visit) pageRequest() pages.Request {
	r := v.request
	return pages.Request{URL: v.address, Form: r.Form, Uploads: r.Uploads, Part: r.Part, Presenter: v.Presenter}
}

func (v *visit) openWhiteboard() (pages.Page, error) {
	v.whiteboard.RememberWeek(v.session.week)
	page, err := v.whiteboard.Open(v.ctx, v.pageRequest())
	v.session.week, v.refusal = v.whiteboard.Week(), page.Refusal
	return page, err
}

func (v *visit) static() (pages.Page, error) {
	name := path.Base(v.address.Path)
	data, mediaType, found := v.site.Renderer.Static(name)
	if !found {
		return pages.Page{}, pages.ErrNotFound
	}
	return pages.Page{File: &pages.File{Name: name, MediaType: mediaType, Data: data}}, nil
}

// switchLanguage is also remembered for the child, unless the page is nobody's.
func (v *visit) switchLanguage() (pages.Page, error) {
	language, known := locales.Match(v.request.Form.Get("language"))
	if !known {
		return pages.Page{}, pages.ErrBadRequest
	}
	v.speak(language)
	back := pages.OwnPath(v.request.Form.Get("back"))
	if current := v.currentChild(); current != nil && !isNobodys(back) {
		current.learner.Prefer(profile.Preferences{Language: string(language)})
	}
	return redirect(back)
}
