package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/chromedp/chromedp"

	"ficheall/internal/dev/site"
)

// The offline edition's targets.
const (
	megabyte       = 1e6
	mostDownloaded = 6 * megabyte
	mostInOneFile  = 9 * megabyte
	firstVisit     = 3 * time.Second
	laterVisit     = 1500 * time.Millisecond
	quickAnswer    = 150 * time.Millisecond
	judgedMove     = time.Second
	mostInATab     = 250
)

const (
	visitsTimed = 3
	firstLesson = "/lesson/caiseal"
)

// edition is the offline edition, built and on a host.
type edition struct {
	folder, siteURL, fileURL string
	// sent counts the bytes of the host's replies.
	sent atomic.Int64
}

func benchOffline() error {
	folder, err := os.MkdirTemp("", "ficheall-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	index, single, err := site.Build(context.Background(), filepath.Join(folder, "site"), nil)
	if err != nil {
		return err
	}
	e := &edition{folder: folder, fileURL: (&url.URL{Scheme: "file", Path: filepath.ToSlash(single)}).String()}
	files := http.FileServer(http.Dir(filepath.Dir(index)))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { files.ServeHTTP(meter{w, &e.sent}, r) }))
	defer host.Close()
	e.siteURL = host.URL + "/"
	info, err := os.Stat(single)
	if err != nil {
		return err
	}
	printSize("the single file", float64(info.Size()), mostInOneFile)
	return errors.Join(e.timeNewcomers(), e.timeRegular())
}

// meter counts what is written to a reply.
type meter struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (m meter) Write(data []byte) (int, error) {
	m.sent.Add(int64(len(data)))
	return m.ResponseWriter.Write(data)
}

func printSize(name string, bytes, most float64) {
	fmt.Printf("  %s: %.2f MB (at most %g: %s)\n", name, bytes/megabyte, most/megabyte, target(bytes <= most))
}

// arrival is in milliseconds from the start of a visit. Progress is 0 if none was shown.
type arrival struct {
	Board, Progress float64
	HasStars        bool
}

func (w window) arrive(address string) (arrival, error) {
	if err := chromedp.Do(w.ctx, chromedp.Navigate(address)); err != nil {
		return arrival{}, err
	}
	return call[arrival](w, "reachBoard", firstLesson)
}

// visit opens the edition in a new browser, and stays until the site can do without its host.
func (e *edition) visit(profile, address string) (reached arrival, err error) {
	err = inChromium(filepath.Join(e.folder, profile), func(w window) error {
		reached, err = w.arrive(address)
		if err == nil && address == e.siteURL {
			_, err = await[bool](w, "navigator.serviceWorker.ready.then(() => true)")
		}
		return err
	})
	return reached, err
}

func (e *edition) timeNewcomers() error {
	for _, form := range []struct{ name, address string }{{"the site", e.siteURL}, {"the single file", e.fileURL}} {
		var first, later []arrival
		for n := range visitsTimed {
			profile := fmt.Sprint(form.name, n)
			for _, visits := range []*[]arrival{&first, &later} {
				reached, err := e.visit(profile, form.address)
				if err != nil {
					return err
				}
				if len(first) == 0 && form.address == e.siteURL {
					printSize("downloaded on a first visit", float64(e.sent.Load()), mostDownloaded)
				}
				*visits = append(*visits, reached)
			}
		}
		printArrivals(form.name+", first visit", first, firstVisit)
		printArrivals(form.name+", later visit", later, laterVisit)
	}
	return nil
}

func printArrivals(name string, visits []arrival, limit time.Duration) {
	var boards, progress []time.Duration
	for _, visit := range visits {
		boards, progress = append(boards, fromMilliseconds(visit.Board)), append(progress, fromMilliseconds(visit.Progress))
	}
	median, wasShown := percentile(boards, 50), !slices.Contains(progress, 0)
	fmt.Printf("  %s: first board in %s (within %v: %s), slowest %s; progress shown after %s (each time: %s)\n",
		name, ms(median), limit, target(median <= limit), ms(percentile(boards, 100)), ms(percentile(progress, 50)), target(wasShown))
}

func fromMilliseconds(n float64) time.Duration { return time.Duration(n * float64(time.Millisecond)) }
