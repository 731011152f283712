package server

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/gamefile"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
	"ficheall/rules"
)

const (
	pgnPath      = "/whiteboard/pgn"
	gamesPerPage = 30
	// formOverhead is room for the rest of a form that has a file of the largest size.
	formOverhead = 4 << 10
)

func (s *Server) pgnRoutes() {
	s.teacher("GET "+pgnPath, func(v *visit) { v.askForPGN(http.StatusOK, "", "") })
	s.bareTeacher("POST "+pgnPath, (*visit).takePGN)
	s.teacher("GET "+pgnPath+"/{file}", s.listPGN)
}

// pgnFiles are the latest that were sent to the whiteboard. They are only in memory.
type pgnFiles struct {
	mutex sync.Mutex
	held  []pgnFile
}

// pgnFile has a key that follows from its name and text, so one that is sent again is at the same address.
type pgnFile struct {
	key string
	*gamefile.Held
}

func (f pgnFile) path() string { return pgnPath + "/" + f.key }

// gamePath is where a game of the file is stepped through. [gallery.Filed] reads it.
func (f pgnFile) gamePath(number int) string {
	return pages.FiledGamePath(f.key + "-" + strconv.Itoa(number))
}

func (all *pgnFiles) add(file pgnFile) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	others := slices.DeleteFunc(all.held, func(other pgnFile) bool { return other.key == file.key })
	all.held = append([]pgnFile{file}, others[:min(len(others), mostPGNFiles-1)]...)
}

// list has the latest first.
func (all *pgnFiles) list() []pgnFile {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	return slices.Clone(all.held)
}

func (all *pgnFiles) find(key string) (pgnFile, bool) {
	for _, file := range all.list() {
		if file.key == key {
			return file, true
		}
	}
	return pgnFile{}, false
}

// listedGame is a link to a game, or to a file of them.
type listedGame struct{ URL, Title, Detail string }

func (v *visit) askForPGN(status int, problem, pasted string) {
	page := struct {
		pages.Chrome
		Problem, Pasted string
		Files           []listedGame
	}{Chrome: pages.OnWhiteboard, Problem: problem, Pasted: pasted}
	for _, file := range v.server.pgnFiles.list() {
		page.Files = append(page.Files, listedGame{file.path(), file.Name, v.Say("whiteboard.pgn.games", locales.Args{Number: file.Count()})})
	}
	v.pageWithStatus(status, "pgn.html", page)
}

// pgnForm is what was sent. name is "" if no file was chosen.
type pgnForm struct {
	name         string
	file, pasted []byte
}

func (v *visit) readPGNForm() (form pgnForm, err error) {
	body := v.r.Body
	defer func() { _, _ = io.Copy(io.Discard, body) }() // a browser shows no answer until it has sent everything
	v.r.Body = http.MaxBytesReader(nil, body, largestPGN+formOverhead)
	parts, err := v.r.MultipartReader()
	if err != nil {
		return form, err
	}
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped one is an upload that was cut short
			return form, nil
		}
		if err != nil {
			return form, err
		}
		data, err := io.ReadAll(part)
		switch {
		case err != nil:
			return form, err
		case part.FileName() != "":
			form.name, form.file = textfile.Excerpt(part.FileName()), data
		case part.FormName() == "text":
			form.pasted = data
		}
	}
}

func (v *visit) takePGN() {
	form, err := v.readPGNForm()
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	pasted := string(form.pasted)
	isPasted := strings.TrimSpace(pasted) != ""
	switch {
	case tooLarge:
		v.askForPGN(http.StatusRequestEntityTooLarge, v.Say("whiteboard.pgn.too-large", locales.Args{Number: largestPGN >> 20}), "")
	case err != nil:
		v.badRequest()
	case isPasted == (form.name != ""):
		v.askForPGN(http.StatusUnprocessableEntity, v.Text("whiteboard.pgn.one-of"), pasted)
	case isPasted:
		v.holdPGN(v.Text("whiteboard.pgn.pasted"), form.pasted, pasted)
	default:
		v.holdPGN(form.name, form.file, "")
	}
}

func (v *visit) holdPGN(name string, data []byte, pasted string) {
	var letters *rules.Letters
	if asked := v.server.options.Letters; asked != "" {
		letters = new(asked.Letters())
	}
	held, err := gamefile.Hold(name, data, letters)
	if missing, hasNoGame := errors.AsType[*gamefile.NoGameError](err); hasNoGame {
		v.askForPGN(http.StatusUnprocessableEntity, missing.Say(v.Presenter), pasted)
		return
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %x", name, sha256.Sum256(data)))
	file := pgnFile{fmt.Sprintf("%.8x", sum), held}
	v.server.pgnFiles.add(file)
	if held.Count() == 1 {
		v.redirect(file.gamePath(1))
	} else {
		v.redirect(file.path())
	}
}

func (s *Server) listPGN(v *visit) {
	file, isHeld := s.pgnFiles.find(v.r.PathValue("file"))
	if !isHeld {
		v.askForPGN(http.StatusNotFound, v.Text("whiteboard.pgn.gone"), "")
		return
	}
	words := v.r.FormValue("find")
	numbers := file.Find(words)
	page := struct {
		pages.Chrome
		File, Words string
		Found       int
		HasSearch   bool
		Games       []listedGame
		Pager       pages.Pager
	}{
		Chrome: pages.OnWhiteboard, File: file.Name, Words: words, Found: len(numbers),
		HasSearch: file.Count() > gamesPerPage, Pager: pages.PagerOf(v.r.URL, len(numbers), gamesPerPage),
	}
	for _, number := range numbers[page.Pager.First:page.Pager.End] {
		past, isFaulty := file.Heading(number)
		title, event := past.Title(v.Presenter), past.Tag("Event")
		if event == title {
			event = ""
		}
		details := []string{v.Say("replay.heading", locales.Args{Number: number}), event, past.Day(v.Presenter)}
		if isFaulty {
			details = append(details, v.Text("review.faulty"))
		}
		page.Games = append(page.Games, listedGame{file.gamePath(number), title, present.Dotted(details...)})
	}
	v.page("pgn-games.html", page)
}
