package server

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"ficheall/internal/learn/present"
	"ficheall/locales"
)

//go:embed templates
var templates embed.FS

// pageKey is a page's file in one language.
type pageKey struct {
	file     string
	language locales.Language
}

// frame is what the layout is given. A page's own blocks get only Data.
type frame struct {
	Language, Other locales.Language
	// Here is where the language switch comes back to.
	Here string
	Data any
}

// page answers with a file of templates/ inside the layout.
func (v *visit) page(file string, data any) { v.pageWithStatus(http.StatusOK, file, data) }

func (v *visit) pageWithStatus(status int, file string, data any) {
	here := v.r.URL.RequestURI()
	if status == http.StatusForbidden || status == http.StatusMisdirectedRequest {
		here = v.r.URL.EscapedPath() // a refused address may hold a secret
	}
	v.render(status, file, "layout", frame{v.Language(), v.Language().Other(), here, data})
}

// part answers with one template that a page's file defines, for a script to put in place.
func (v *visit) part(file, name string, data any) { v.render(http.StatusOK, file, name, data) }

func (v *visit) render(status int, file, name string, data any) {
	var page bytes.Buffer
	set, err := v.server.templateSet(file, v.Catalogue)
	if err == nil {
		err = set.ExecuteTemplate(&page, name, data)
	}
	if err != nil {
		http.Error(v.w, err.Error(), http.StatusInternalServerError)
		return
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.Header().Set("Content-Length", strconv.Itoa(page.Len()))
	v.w.WriteHeader(status)
	_, _ = page.WriteTo(v.w) // a browser that has gone asks again
}

// templateSet reads a page when it is first needed, along with the layout and every file of shared parts.
func (s *Server) templateSet(file string, c *locales.Catalogue) (*template.Template, error) {
	load, _ := s.pages.LoadOrStore(pageKey{file, c.Language()}, sync.OnceValues(func() (*template.Template, error) {
		files := []string{"templates/layout.html", "templates/*parts.html", "templates/" + file}
		if strings.HasPrefix(file, "teacher-") {
			files = append(files, "templates/layout-teacher.html")
		}
		return template.New(file).Funcs(helpers(c)).ParseFS(templates, files...)
	}))
	return load.(func() (*template.Template, error))()
}

func helpers(c *locales.Catalogue) template.FuncMap {
	var texts sync.Map
	p := present.Presenter{Catalogue: c, Letters: c.Language().Letters()}
	return template.FuncMap{
		"t": func(id locales.ID) string {
			text, known := texts.Load(id)
			if !known {
				text = c.Text(id)
				texts.Store(id, text)
			}
			return text.(string)
		},
		"say": func(id locales.ID, pairs ...any) (string, error) {
			args, err := argsOf(pairs)
			return c.Say(id, args), err
		},
		"authored":    p.Authored,
		"static":      staticURL,
		"icon":        icon,
		"qr":          qr,
		"markdown":    paragraphs,
		"phrase":      phrase,
		"figure":      figure,
		"pieceSprite": pieceSprite,
		"starsOf":     starsOf,
	}
}

// argsOf takes the names of placeholders and their values in turn.
func argsOf(pairs []any) (args locales.Args, err error) {
	if len(pairs)%2 != 0 {
		return args, fmt.Errorf("the placeholder %v has no value", pairs[len(pairs)-1])
	}
	for i := 0; i < len(pairs); i += 2 {
		field, value := reflect.ValueOf(&args).Elem().FieldByName(fmt.Sprint(pairs[i])), reflect.ValueOf(pairs[i+1])
		if !field.IsValid() || !value.IsValid() || field.Kind() != value.Kind() {
			return args, fmt.Errorf("no placeholder %v takes a %T", pairs[i], pairs[i+1])
		}
		field.Set(value.Convert(field.Type()))
	}
	return args, nil
}

// icon draws a symbol of templates/icon-parts.html, which says nothing to a screen reader.
func icon(name string) template.HTML {
	return template.HTML(`<svg class="icon" aria-hidden="true"><use href="#icon-` + template.HTMLEscapeString(name) + `"/></svg>`)
}
