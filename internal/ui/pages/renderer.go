package pages

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"reflect"
	"strings"
	"sync"

	"ficheall/internal/learn/present"
	"ficheall/locales"
)

//go:embed templates static
var ownFiles embed.FS

// Renderer fills templates. It is safe for concurrent use.
type Renderer struct {
	// folders each have templates/ and static/.
	folders       []fs.FS
	funcs         template.FuncMap
	sets          sync.Map
	staticVersion func() string
}

// NewRenderer takes the templates and static files of a caller that has pages of its
// own, and any functions that they use. Either may be nil.
func NewRenderer(more fs.FS, funcs template.FuncMap) *Renderer {
	r := &Renderer{folders: []fs.FS{ownFiles}, funcs: funcs}
	if more != nil {
		r.folders = append(r.folders, more)
	}
	r.staticVersion = sync.OnceValue(r.sumOfStatic)
	return r
}

// Whole returns a file of templates/ inside the layout. The language switch comes back to here.
func (r *Renderer) Whole(c *locales.Catalogue, file, here string, data any) ([]byte, error) {
	return r.WholeUnder("", c, file, here, data)
}

// WholeUnder is Whole, with a banner above the page's own content.
func (r *Renderer) WholeUnder(banner template.HTML, c *locales.Catalogue, file, here string, data any) ([]byte, error) {
	return r.render(c, file, "layout", frame{c.Language(), c.Language().Other(), here, banner, data})
}

// Stage returns the part of a page that its script puts in place.
func (r *Renderer) Stage(c *locales.Catalogue, file string, data any) ([]byte, error) {
	return r.render(c, file, "stage", data)
}

func (r *Renderer) render(c *locales.Catalogue, file, name string, data any) ([]byte, error) {
	load, _ := r.sets.LoadOrStore(pageKey{file, c}, sync.OnceValues(func() (*template.Template, error) { return r.parse(c, file) }))
	set, err := load.(func() (*template.Template, error))()
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = set.ExecuteTemplate(&page, name, data)
	return page.Bytes(), err
}

// parse reads a page along with the layout and every file of shared parts. A page named
// group-page.html also gets layout-group.html, if there is one.
func (r *Renderer) parse(c *locales.Catalogue, file string) (set *template.Template, err error) {
	set = template.New(file).Funcs(r.helpers(c)).Funcs(r.funcs)
	group, _, _ := strings.Cut(file, "-")
	for _, pattern := range []string{"layout.html", "*parts.html", file, "layout-" + group + ".html"} {
		for _, folder := range r.folders {
			names, _ := fs.Glob(folder, "templates/"+pattern) // the pattern is sound
			if len(names) > 0 && err == nil {
				set, err = set.ParseFS(folder, names...)
			}
		}
	}
	return set, err
}

// pageKey is a page's file in one language, as some packs word it.
type pageKey struct {
	file      string
	catalogue *locales.Catalogue
}

// frame is what the layout is given. A page's own blocks get only Data.
type frame struct {
	Language, Other locales.Language
	// Here is where the language switch comes back to.
	Here   string
	Banner template.HTML
	Data   any
}

func (r *Renderer) helpers(c *locales.Catalogue) template.FuncMap {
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
		"static":      r.staticURL,
		"icon":        icon,
		"markdown":    paragraphs,
		"phrase":      phrase,
		"plain":       Plain,
		"figure":      figure,
		"pieceSprite": pieceSprite,
		"boardSprite": boardSprite,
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
