package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ficheall/internal/dev/browser"
	"ficheall/internal/dev/site"
	"ficheall/internal/dev/site/sitetest"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/learn/transfer"
	devicestore "ficheall/internal/store/browser"
	"ficheall/internal/store/memory"
)

// openFile returns the address of the single file.
func openFile(t *testing.T, b *browser.Tab, pack *library.Pack) string {
	t.Helper()
	address := sitetest.Save(t, sitetest.Named(t, withRelay(t, sitetest.Files(t, pack)), site.SingleName))
	b.KeepTo(address)
	return address
}

// withRelay puts testdata/relay.js first in each copy of the page, ahead of the policy that would forbid it.
func withRelay(t *testing.T, files []site.File) []site.File {
	t.Helper()
	relay, err := os.ReadFile("testdata/relay.js")
	noError(t, err)
	const head = `<meta charset="utf-8">`
	added := fmt.Sprintf("%s<script>{const clockAhead = %d;\n%s}</script>", head, time.Until(schoolMorning).Milliseconds(), relay)
	for i, file := range files {
		switch file.Name {
		case site.IndexName, site.SingleName:
			files[i].Data = bytes.Replace(file.Data, []byte(head), []byte(added), 1)
		case site.ServiceWorkerName:
			files[i].Data = bytes.Replace(file.Data, inJSONString(head), inJSONString(added), 1)
		}
	}
	return files
}

func inJSONString(text string) []byte {
	quoted, _ := json.Marshal(text) // a string always encodes
	return quoted[1 : len(quoted)-1]
}

// editionVenue is either form of the offline edition.
type editionVenue struct {
	// rig's tab is the one whose worker is watched.
	rig  *rig
	home string
	// homework is the path of a teacher's link, if work has been set.
	homework string
}

// inEdition opens the edition in a tab, with nobody's work stored.
func inEdition(t *testing.T, b *browser.Tab, home string) *rig {
	t.Helper()
	r := &rig{Tab: b, t: t}
	r.pupilVenue = &editionVenue{rig: r, home: home}
	b.Open(home + "#empty")
	b.See("#name")
	return r
}

func (v *editionVenue) address(path string) string { return v.home + "#" + path }

func (v *editionVenue) entrance() (field, nonsense string) { return "#name", " " }

func (v *editionVenue) admit(b *browser.Tab, name string) {
	v.rig.t.Helper()
	b.Open(v.address("/"))
	b.Write("#name", name+browser.KeyEnter)
	b.See(".at-home")
	if v.homework != "" {
		b.Open(v.address(v.homework))
		b.Tap("#mine")
		b.See(".folder")
		b.Tap("#home")
		b.See(".at-home")
	}
}

// admitTeacher has nothing to do, since the whiteboard is open to all.
func (v *editionVenue) admitTeacher() {}

func (v *editionVenue) setWork(fields ...string) {
	t := v.rig.t
	teacher := newSchool(t, (&testClock{}).set).withClass("Rang 4", "Aoife")
	teacher.post(firstClass+"/work", fields...).wants(t, http.StatusOK)
	_, v.homework, _ = strings.Cut(teacher.makeLink(), "#")
}

func (v *editionVenue) addWork(name string, work func(study.Store, profile.Profile)) {
	r, elsewhere := v.rig, &memory.Store{}
	_, err := study.NewLearner(elsewhere, profile.Profile{}, library.New(), time.Now).Add(name, "ga")
	noError(r.t, err)
	who := profileOf(r.t, elsewhere, name)
	work(elsewhere, who)
	data, err := transfer.Save(elsewhere, who.ID)
	noError(r.t, err)
	r.visit("/open")
	r.openWork(browser.File{Name: "obair.json", Data: data})
}

// openWork gives a file to the page that asks for one.
func (r *rig) openWork(file browser.File) {
	r.t.Helper()
	path := filepath.Join(r.t.TempDir(), file.Name)
	noError(r.t, os.WriteFile(path, file.Data, 0o600))
	r.Upload("#file", path)
	r.Tap("#open")
	r.See("#added")
}

// runFirst need run it only once, since all the pages of a tab share one window.
func (v *editionVenue) runFirst(script string) { v.rig.Run(script) }

func (v *editionVenue) slowly(child func()) {
	v.rig.Run("relay.hold()")
	child()
	v.rig.Run("relay.release()")
}

func (v *editionVenue) loads() int { return browser.Value[int](v.rig.Tab, "relay.loads") }

func (v *editionVenue) passTime(span time.Duration) {
	v.rig.Run(fmt.Sprintf("relay.passTime(%d)", span.Milliseconds()))
}

// store reads the browser's own database, and not what the program says of it.
func (v *editionVenue) store() study.Store {
	r, copied := v.rig, &devicestore.Memory{}
	r.t.Helper()
	r.Run("relay.readDatabase()")
	r.Until("relay.entries")
	noError(r.t, copied.Write(devicestore.Batch{Put: browser.Value[[]devicestore.Entry](r.Tab, "relay.entries")}))
	return devicestore.New(copied)
}

func (v *editionVenue) school() *school { return nil }
