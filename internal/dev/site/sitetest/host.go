package sitetest

import (
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"ficheall/internal/dev/site"
)

// Folder is where [Serve] puts the site. It is not the root, so that an address that is not relative fails.
const Folder = "/scoil/ficheall/"

// Host is a plain web host on loopback. It compresses nothing and lets the browser remember nothing.
type Host struct {
	// URL is the address of [Folder]. Add "#/course" for a page.
	URL string
	// Origin is the address of the host, with no last slash.
	Origin string

	server   *httptest.Server
	mutex    sync.Mutex
	folders  map[string][]site.File
	requests []string
	quirk    func(name string, header http.Header)
}

// NewHost starts an empty host, which ends with the test.
func NewHost(t testing.TB) *Host {
	h := &Host{folders: map[string][]site.File{}}
	h.server = httptest.NewServer(http.HandlerFunc(h.answer))
	h.Origin = h.server.URL
	h.URL = h.Origin + Folder
	t.Cleanup(h.Stop)
	return h
}

// Put replaces all that a folder holds. The folder's name starts and ends with a slash.
func (h *Host) Put(folder string, files []site.File) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.folders[folder] = files
}

// SetQuirk lets a test change the headers with which each file is sent.
func (h *Host) SetQuirk(quirk func(name string, header http.Header)) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.quirk = quirk
}

// Requests lists every path that has been asked for, in order.
func (h *Host) Requests() []string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Clone(h.requests)
}

// Stop takes the host away for good.
func (h *Host) Stop() {
	h.server.CloseClientConnections()
	h.server.Close()
}

func (h *Host) answer(w http.ResponseWriter, r *http.Request) {
	file, found := h.take(r.URL.Path, w.Header())
	if !found {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(file.Data) // the page may have been left
}

// take notes a request, and finds its file and headers.
func (h *Host) take(asked string, header http.Header) (site.File, bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.requests = append(h.requests, asked)
	folder, name := path.Split(asked)
	if path.Ext(name) == "" {
		folder, name = strings.TrimSuffix(asked, "/")+"/", site.IndexName
	}
	at := slices.IndexFunc(h.folders[folder], func(file site.File) bool { return file.Name == name })
	if at < 0 {
		return site.File{}, false
	}
	header.Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	header.Set("Cache-Control", "no-store")
	if h.quirk != nil {
		h.quirk(name, header)
	}
	return h.folders[folder][at], true
}
