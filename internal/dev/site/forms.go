package site

import (
	"html/template"
	"maps"
	"slices"

	"ficheall/internal/learn/library"
	"ficheall/internal/ui/artwork"
	"ficheall/internal/ui/shell"
	"ficheall/locales"
)

// build is what the scripts know of one version.
type build struct {
	Version       string            `json:"version"`
	Index         string            `json:"index"`
	ServiceWorker string            `json:"serviceWorker"`
	Parcels       map[string]parcel `json:"parcels"`
}

// Files returns both forms. Each file comes after those that it names, which is the safe order in which to put them on a host.
func (p *Program) Files(packs ...*library.Pack) ([]File, error) {
	lib := library.New(packs...)
	b := build{Index: IndexName, ServiceWorker: ServiceWorkerName, Parcels: p.parcels(packs)}
	// The version is a hash of all that the service worker holds or names, apart from the version itself.
	_, unversioned, err := hostedForm(lib, b)
	if err != nil {
		return nil, err
	}
	b.Version = hashOf(unversioned.Data)[:hashInName]
	index, serviceWorker, err := hostedForm(lib, b)
	if err != nil {
		return nil, err
	}
	single, err := singleForm(lib, b, p.notices)
	if err != nil {
		return nil, err
	}
	files, err := homeScreenFiles(lib.Catalogue(locales.Irish))
	if err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(b.Parcels)) {
		files = append(files, b.Parcels[key].file())
	}
	return append(files, icon(appleIcon), File{NoticesName, p.notices}, single, index, serviceWorker), nil
}

func (p *Program) parcels(packs []*library.Pack) map[string]parcel {
	parcels := map[string]parcel{
		"program": p.wasm,
		"worker":  newParcel("worker", ".txt", []byte(withUnixLines(p.goSupport+"\n"+shell.Worker()))),
	}
	if len(packs) > 0 {
		parcels["packs"] = newParcel("packs", ".bin", library.Bundle(packs))
	}
	return parcels
}

// hostedForm puts a copy of the page in the service worker, which then need not trust the host for it:
// hosts add to HTML, and a half-finished upload may have another version's.
func hostedForm(lib *library.Library, b build) (index, serviceWorker File, err error) {
	hosted := newPage(lib, b, "parcels.js", "hosted.js")
	hosted.Hosted = &neighbours{manifestName, icon(appleIcon).Name, SingleName, cssColor(artwork.Frame)}
	html, err := hosted.render()
	source := script(constant("build", b)+constant("page", string(html)), "parcels.js", "service-worker.js")
	return File{IndexName, html}, File{ServiceWorkerName, []byte(source)}, err
}

func singleForm(lib *library.Library, b build, notices []byte) (File, error) {
	single := newPage(lib, b, "single.js")
	single.Notices = string(notices)
	single.Parcels = map[string]template.HTML{}
	for key, parcel := range b.Parcels {
		single.Parcels[key] = template.HTML(parcel.base64Lines())
	}
	html, err := single.render()
	return File{SingleName, html}, err
}
