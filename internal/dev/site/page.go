package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"maps"
	"slices"
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/ui/shell"
	"ficheall/locales"
)

//go:embed web
var web embed.FS

// byteOrderMark outranks a host that names the wrong character set.
const byteOrderMark = "\uFEFF"

// page is the HTML file of either form. Its scripts and style stand in it, so that they
// are always of one version and depend on no host's idea of their type.
type page struct {
	Irish, English *locales.Catalogue
	Version        string
	Icon           template.URL
	Style          template.CSS
	Loader, Shell  template.JS

	// Hosted is nil in the single file, which alone has Parcels and Notices.
	Hosted  *neighbours
	Parcels map[string]template.HTML
	Notices string
}

// neighbours is what the site's page says of the files beside it.
type neighbours struct{ Manifest, AppleIcon, SingleFile, ThemeColor string }

// bilingual is a message for a screen that is seen before a language is chosen.
type bilingual struct{ Irish, English string }

func newPage(lib *library.Library, b build, loaderFiles ...string) *page {
	return &page{
		Irish: lib.Catalogue(locales.Irish), English: lib.Catalogue(locales.English), Version: b.Version,
		Icon:   template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(icon(tabIcon).Data)),
		Style:  template.CSS(webText("loading.css")),
		Loader: template.JS(script(constant("build", b), slices.Concat([]string{"inflate.js", "loader.js"}, loaderFiles)...)),
		Shell:  template.JS(withUnixLines(shell.Script())),
	}
}

// Both returns a message in both languages.
func (p *page) Both(id locales.ID) bilingual { return bilingual{p.Irish.Text(id), p.English.Text(id)} }

// Policy names no host, so nothing can be asked of another. The single file may not even ask its own.
func (p *page) Policy() string {
	sources := map[string][]string{
		"default-src": {"'none'"}, "base-uri": {"'none'"}, "form-action": {"'none'"},
		// Before Safari 16, only 'unsafe-eval' allows WebAssembly.
		"script-src": {hashSource(string(p.Loader)), hashSource(string(p.Shell)), "'unsafe-eval'"},
		"style-src":  {hashSource(string(p.Style))},
		"img-src":    {"data:"},
	}
	if p.Hosted != nil {
		for _, directive := range []string{"connect-src", "manifest-src", "img-src", "worker-src", "child-src"} {
			sources[directive] = append(sources[directive], "'self'")
		}
	}
	for directive, needed := range shell.Policy {
		sources[directive] = append(sources[directive], needed)
	}
	var directives []string
	for _, directive := range slices.Sorted(maps.Keys(sources)) {
		directives = append(directives, directive+" "+strings.Join(sources[directive], " "))
	}
	return strings.Join(directives, "; ")
}

func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func (p *page) render() ([]byte, error) {
	layout, err := template.New("page").Parse(webText("page.html"))
	if err != nil {
		return nil, err
	}
	html := bytes.NewBufferString(byteOrderMark)
	err = layout.Execute(html, p)
	return html.Bytes(), err
}
