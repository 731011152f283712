package server

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	"ficheall/internal/author/packshelf"
	"ficheall/internal/school/classroom"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

const (
	packsPath = "/teacher/packs"
	// faultsShown keeps the page short. The command `check` lists them all.
	faultsShown = 20
)

// packRoutes do not hold serving, since they wait for every request that does.
func (s *Server) packRoutes() {
	for pattern, handle := range map[string]func(*packsVisit){
		"GET " + packsPath:              (*packsVisit).list,
		"POST " + packsPath:             (*packsVisit).add,
		"POST " + packsPath + "/remove": (*packsVisit).remove,
	} {
		s.bareTeacher(pattern, func(v *visit) { handle(&packsVisit{teacherVisit: &teacherVisit{visit: v}}) })
	}
}

// followPacks takes up any change in the kept packs, even one that another program made.
// Pupils are seated again, as after a restart, and go on from what is saved.
func (s *Server) followPacks() {
	if s.shelf.Load() == s.packs.Load() {
		return
	}
	s.serving.Lock()
	defer s.serving.Unlock()
	loaded := s.shelf.Load()
	if s.packs.Swap(loaded) == loaded {
		return // another request took it up while this one waited
	}
	s.library, s.site.Library = loaded.Library, loaded.Library
	s.school = classroom.New(s.store, s.library, s.now)
	s.whiteboard = newSeat(s.site.WhiteboardSeat(s.options.NewScratch, s.now), nil)
	s.reseat()
}

type packsVisit struct {
	*teacherVisit
	// faults are those of the pack that was refused.
	faults []string
}

type packView struct {
	Name, About string
	HasTrouble  bool
}

var packNotices = map[string]locales.ID{"added": "shelf.done.added", "replaced": "shelf.done.replaced", "removed": "shelf.done.removed"}

func (v *packsVisit) list() {
	v.server.followPacks()
	page := struct {
		desk
		Packs  []packView
		Faults []string
	}{desk: v.desk("", packsPath), Faults: v.faults}
	page.PackTroubles = nil // the list itself tells of them
	query := v.r.URL.Query()
	if id, known := packNotices[query.Get("done")]; known {
		page.Notices = []string{v.Say(id, locales.Args{Name: textfile.Excerpt(query.Get("pack"))})}
	}
	for _, kept := range v.server.packs.Load().Kept {
		page.Packs = append(page.Packs, packView{kept.Name, kept.About(v.Presenter), kept.Trouble != nil})
	}
	v.show("teacher-packs.html", page)
}

func (v *packsVisit) add() {
	v.allow(backupTime) // proving a large pack takes minutes
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, packshelf.MostBytes)
	added, err := v.keepUpload()
	_, _ = io.Copy(io.Discard, v.r.Body) // a browser shows no answer until it has sent everything
	done := "added"
	if added.IsReplaced {
		done = "replaced"
	}
	v.finish(err, done, added.Name)
}

func (v *packsVisit) keepUpload() (packshelf.Added, error) {
	files, err := v.readUpload()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		err = packshelf.ErrTooBig
	}
	if err != nil {
		return packshelf.Added{}, err
	}
	pack, err := packshelf.ReadFiles(files)
	if err != nil {
		return packshelf.Added{}, err
	}
	if typed := strings.TrimSpace(v.r.PostForm.Get("name")); typed != "" {
		pack.Name = packshelf.NameOf(typed)
	}
	return v.server.shelf.Add(v.r.Context(), pack)
}

// readUpload puts the other fields in the request's form. The usual reader takes fewer files than a pack may have.
func (v *packsVisit) readUpload() (files []tomlfile.Source, err error) {
	v.r.PostForm = url.Values{}
	form, err := v.r.MultipartReader()
	if err != nil {
		return nil, nil //nolint:nilerr // what is no upload has no files
	}
	for len(files) <= tomlfile.MaxPackEntries {
		part, err := form.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped one is an upload that was cut short
			return files, nil
		}
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		if part.FileName() == "" {
			v.r.PostForm.Set(part.FormName(), string(data))
		} else {
			files = append(files, tomlfile.Source{Name: part.FileName(), Data: data})
		}
	}
	return nil, packshelf.ErrTooBig
}

func (v *packsVisit) remove() {
	if v.readForm(largestRequest) {
		name, err := v.server.shelf.Remove(v.r.PostFormValue("pack"))
		v.finish(err, "removed", name)
	}
}

// finish takes a key of packNotices.
func (v *packsVisit) finish(err error, done, name string) {
	if err == nil {
		v.server.followPacks()
		v.redirect(packsPath + "?" + url.Values{"done": {done}, "pack": {name}}.Encode())
		return
	}
	v.problem = packshelf.Explain(v.Presenter, err) + " " + v.Text("progress.keep.unchanged")
	if faulty, hasFaults := errors.AsType[*packshelf.FaultsError](err); hasFaults {
		for _, fault := range faulty.Faults[:min(len(faulty.Faults), faultsShown)] {
			v.faults = append(v.faults, v.Fault(fault))
		}
		if more := len(faulty.Faults) - faultsShown; more > 0 {
			v.faults = append(v.faults, v.Say("shelf.page.more-faults", locales.Args{Number: more}))
		}
	}
	v.list()
}
