package server

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"net/http"
	"strconv"
	"time"

	"ficheall/internal/ui/pages"
)

// ownFiles are the pages that only a server has: joining, trouble, and the teacher's.
//
//go:embed templates static
var ownFiles embed.FS

// partHeader is sent by a script that wants only the stage of a page.
const partHeader = "Ficheall-Part"

func newRenderer() *pages.Renderer {
	return pages.NewRenderer(ownFiles, template.FuncMap{"qr": qr})
}

func (v *visit) wantsPart() bool { return v.r.Header.Get(partHeader) != "" }

// page answers with a file of templates/ inside the layout.
func (v *visit) page(file string, data any) { v.pageWithStatus(http.StatusOK, file, data) }

func (v *visit) pageWithStatus(status int, file string, data any) {
	here := v.r.URL.RequestURI()
	if status == http.StatusForbidden || status == http.StatusMisdirectedRequest {
		here = v.r.URL.EscapedPath() // a refused address may hold a secret
	}
	banner, bannerErr := v.savingBanner()
	html, err := v.server.site.Renderer.WholeUnder(banner, v.Catalogue, file, here, data)
	v.send(status, html, cmp.Or(bannerErr, err))
}

func (v *visit) showStage(file string, data any) {
	if !v.wantsPart() {
		v.page(file, data)
		return
	}
	warning, warningErr := v.savingWarning()
	html, err := v.server.site.Renderer.Stage(v.Catalogue, file, data)
	v.send(http.StatusOK, append(warning, html...), cmp.Or(warningErr, err))
}

func (v *visit) send(status int, html []byte, err error) {
	if err != nil {
		http.Error(v.w, err.Error(), http.StatusInternalServerError)
		return
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.Header().Set("Content-Length", strconv.Itoa(len(html)))
	v.w.Header().Set(drawnHeader, v.server.stamps.next())
	v.w.WriteHeader(status)
	_, _ = v.w.Write(html) // a browser that has gone asks again
}

func (s *Server) serveStatic(w http.ResponseWriter, r *http.Request) {
	file := r.PathValue("file")
	data, mediaType, found := s.site.Renderer.Static(file)
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	http.ServeContent(w, r, file, time.Time{}, bytes.NewReader(data))
}
