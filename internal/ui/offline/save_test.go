package offline

import (
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"ficheall/internal/learn/storage"
	"ficheall/internal/store/browser"
	"ficheall/internal/ui/pages"
)

const notSaved = "Níl do chuid oibre á sábháil."

// filling is a browser's storage that can run out of room.
type filling struct {
	browser.Memory
	isFull atomic.Bool
}

func (f *filling) Write(batch browser.Batch) error {
	if f.isFull.Load() {
		return &storage.Error{Problem: storage.Full, Path: storage.Browser}
	}
	return f.Memory.Write(batch)
}

type refusing struct{ browser.Memory }

func (*refusing) Read(string) ([]browser.Entry, error) {
	return nil, &storage.Error{Problem: storage.Refused, Path: storage.Browser}
}

func (p *tab) savesFile() []byte {
	p.Helper()
	file := p.ask(Request{Address: filePath}).File
	if file == nil || !strings.HasPrefix(file.Name, "Ficheall ") || !strings.HasSuffix(file.Name, ".json") {
		p.Fatalf("the file is %+v", file)
	}
	return file.Data
}

func (p *tab) opensFile(data []byte, status int, texts ...string) {
	p.Helper()
	p.sees(Request{Address: openPath, Form: url.Values{}, Uploads: []pages.Upload{{Field: "file", Name: "work.json", Data: data}}}, status, texts...)
}

func TestAFileCarriesWorkToANewDevice(t *testing.T) {
	file := newTab(t, &browser.Memory{}).joins("Aoife").solvesAStep().savesFile()
	p := newTab(t, &browser.Memory{})
	p.opensFile(file[:len(file)/2], http.StatusUnprocessableEntity, `id="problem"`)
	p.opensFile(file, http.StatusOK, "Aoife", `id="added"`)
	p.opens("/", "Aoife", threeStars)
	p.opensFile(file, http.StatusOK, "cheana")
	p.opens("/", threeStars)
}

func TestAnotherChildsFileIsAskedAbout(t *testing.T) {
	file := newTab(t, &browser.Memory{}).joins("Aoife").solvesAStep().savesFile()
	p := newTab(t, &browser.Memory{}).joins("Seán")
	seans := p.session
	p.opensFile(file, http.StatusOK, "Cé leis an obair seo?", "Aoife")
	p.posts(whosePath, url.Values{"other": {"yes"}}, "Aoife", `id="added"`)
	p.opens("/", "Aoife", threeStars)
	p.withSession(seans).opens("/", "Seán")
	if p.shows(threeStars) {
		t.Error("Seán has Aoife's stars")
	}
	p.opensFile(file, http.StatusOK, "Cé leis an obair seo?")
	p.posts(whosePath, url.Values{"child": {p.value("child")}}, `id="added"`)
	p.opens("/", "Seán", threeStars)
}

func TestAFileThatWasLetGoIsAskedForAgain(t *testing.T) {
	file := newTab(t, &browser.Memory{}).joins("Aoife").solvesAStep().savesFile()
	device := &browser.Memory{}
	p := newTab(t, device).joins("Seán")
	p.opensFile(file, http.StatusOK, "Cé leis an obair seo?")
	newTab(t, device).withSession(p.session).posts(whosePath, url.Values{"child": {p.value("child")}}, `id="file"`)
}

func TestWorkThatIsNotSavedIsToldOfAndGoesInTheFile(t *testing.T) {
	for name, sit := range map[string]func(t *testing.T) *tab{
		"refused": func(t *testing.T) *tab { return newTab(t, &refusing{}).joins("Aoife") },
		"private": func(t *testing.T) *tab {
			p := newTab(t, &browser.Memory{})
			p.keeping = Private
			return p.joins("Aoife")
		},
		"full from the start": func(t *testing.T) *tab {
			device := &filling{}
			device.isFull.Store(true)
			return newTab(t, device).joins("Aoife")
		},
		"full later": func(t *testing.T) *tab {
			device := &filling{}
			defer device.isFull.Store(true)
			return newTab(t, device).joins("Aoife")
		},
		"cleared": func(t *testing.T) *tab {
			device := &browser.Memory{}
			defer func() { *device = browser.Memory{} }()
			return newTab(t, device).joins("Aoife")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := sit(t).solvesAStep()
			if !p.shows(notSaved) {
				t.Error("the step does not say that work is not being saved")
			}
			p.opens("/games/start?with=friend&side=white&coach=false")
			p.posts(p.value("back"), url.Values{"turn": {p.value("turn")}, "move": {"e2e4"}})
			p.opens("/", notSaved, threeStars, `id="save"`)
			file := p.savesFile()
			if !strings.Contains(string(file), "e2e4") {
				t.Error("the file lacks the game")
			}
			elsewhere := newTab(t, &browser.Memory{})
			elsewhere.opensFile(file, http.StatusOK, `id="added"`)
			elsewhere.opens("/", "Aoife", threeStars)
		})
	}
}

func TestHomeWarnsOnlyOfWorkThatTheBrowserMayClear(t *testing.T) {
	const warning = `id="at-risk"`
	p := newTab(t, &browser.Memory{})
	p.keeping = AtRisk
	if p.joins("Aoife").shows(warning) {
		t.Error("a child with no work is warned")
	}
	p.opens(savePath, warning)
	p.solvesAStep().opens("/", warning)
	p.keeping = Lasting
	p.opens("/")
	if p.shows(warning) || p.shows(notSaved) {
		t.Error("a child whose work will last is warned")
	}
}

func TestRenamingKeepsTheWorkAndErasingDoesNot(t *testing.T) {
	device := &browser.Memory{}
	p := newTab(t, device).joins("Aofie").solvesAStep()
	p.opens(savePath)
	stale := p.value("child")
	p.posts(savePath, url.Values{"child": {stale}, "name": {"Aoife"}}, "Aoife", threeStars)
	p.posts(erasePath, url.Values{"child": {stale}}, "Aoife", `id="yes"`)
	other := newTab(t, device).withSession(p.session)
	other.opens("/", threeStars)

	p.opens(erasePath)
	p.posts(erasePath, url.Values{"child": {p.value("child")}}, "Cé thusa?")
	other.opens("/", "Cé thusa?")
	if other.shows("Aoife") || p.shows("Aoife") {
		t.Error("the erased child is still listed")
	}
}

func TestAfterAFileHomeWarnsOnlyOfNewerWorkAWeekLater(t *testing.T) {
	const warning = `id="at-risk"`
	var later time.Duration
	p := newTab(t, &browser.Memory{})
	p.keeping, p.edition.options.Now = AtRisk, func() time.Time { return time.Now().Add(later) }
	warnsAfter := func(days time.Duration) bool {
		later = days * 24 * time.Hour
		p.opens("/")
		return p.shows(warning)
	}
	p.joins("Aoife").solvesAStep().savesFile()
	p.opens(savePath, warning, `id="saved"`)
	if warnsAfter(0) || warnsAfter(30) {
		t.Error("home warns although the file has all the work")
	}
	later = 0
	p.opens("/games/start?with=friend&side=white&coach=false")
	p.posts(p.value("back"), url.Values{"turn": {p.value("turn")}, "move": {"e2e4"}})
	if warnsAfter(5) || !warnsAfter(8) {
		t.Error("home does not wait a week to warn of newer work")
	}
	p.savesFile()
	p.joins("Seán").solvesAStep().opens("/", warning)
}
