// Package offline is the edition that runs in a browser with no server. It stands where
// package server does: it says who is at the device, and hands each address to package pages.
package offline

import (
	"context"
	"embed"
	"net/url"
	"sync"
	"time"

	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/learn/transfer"
	"ficheall/internal/ui/pages"
)

// searchTime is longer than a classroom's, since a tablet is slower and nobody else is waiting.
const searchTime = 20 * time.Second

//go:embed templates static
var ownFiles embed.FS

// Store keeps the work of the children who share a device.
type Store interface {
	study.Store
	homework.Store
	// Erase removes a learner and all their work.
	Erase(id profile.ID) error
	// Trouble says why no work will outlast the tab, and Damage why some that was kept cannot be read. Each may be nil.
	Trouble() error
	Damage() error
}

// Options are what an edition is made of.
type Options struct {
	Library *library.Library
	Store   Store
	// NewScratch returns an empty store that lasts no longer than the tab.
	NewScratch func() study.Store
	Now        func() time.Time
}

// Request is a link that was followed, or a form that was sent.
type Request struct {
	// Address is a path and a query.
	Address string
	// Form is nil unless something was posted.
	Form    url.Values
	Uploads []pages.Upload
	// Part asks for only the stage of a page.
	Part bool
	// Session is that of the latest reply on this device, or "".
	Session string
	Keeping Keeping
}

// Reply is a page, with a status as in HTTP.
type Reply struct {
	pages.Page
	Status int
	// Session says who is at the device, and in which language.
	Session string
}

// Edition is the whole product in one tab. It is safe for concurrent use.
type Edition struct {
	options Options
	site    *pages.Site
	keeper  *study.Keeper

	// mutex lets in one request at a time.
	mutex      sync.Mutex
	whiteboard *pages.Seat
	// children are those who have worked in this tab.
	children []*child
	// held is a file of work that waits to be told whose it is, or nil.
	held *transfer.File
}

// New does no I/O.
func New(options Options) *Edition {
	site := &pages.Site{Library: options.Library, Renderer: pages.NewRenderer(ownFiles, nil), SearchTime: searchTime}
	return &Edition{
		options: options, site: site, keeper: study.NewKeeper(options.Store),
		whiteboard: site.WhiteboardSeat(options.NewScratch, options.Now),
	}
}

// StaticFiles are the style sheets, scripts and pictures that pages refer to under /static/.
func (e *Edition) StaticFiles() []pages.File { return e.site.Renderer.StaticFiles() }

// Open answers a request. Whatever goes wrong, the reply is a page that says so.
func (e *Edition) Open(ctx context.Context, r Request) Reply {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	release := e.site.HoldReviews()
	defer release()
	v := e.visit(ctx, r)
	page, err := v.route()
	if err != nil {
		page = v.trouble(err)
	}
	return Reply{Page: page, Status: v.refusal.Status(), Session: v.session.String()}
}
