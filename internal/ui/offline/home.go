package offline

import (
	"html/template"

	"ficheall/internal/ui/pages"
)

// homeParts are what the edition adds to a child's home.
func (v *visit) homeParts() (pages.HomeParts, error) {
	foot, err := v.part("home-foot.html", v.safety())
	return pages.HomeParts{Foot: foot}, err
}

// part fills the template "stage" of a file.
func (v *visit) part(file string, data any) (template.HTML, error) {
	html, err := v.site.Renderer.Stage(v.Catalogue, file, data)
	return template.HTML(html), err
}
