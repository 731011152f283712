package pages

import (
	"errors"
	"slices"
	"strings"

	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/gamefile"
	"ficheall/locales"
)

const (
	// PGNPath takes a form with a text, or with one upload.
	PGNPath = whiteboardPath + "/pgn"
	// LargestPGN is in bytes.
	LargestPGN   = 8 << 20
	gamesPerPage = 30
)

// ListedGame is a link to a game, or to a file of them, for the template "listed-game".
type ListedGame struct{ URL, Title, Detail string }

// pgn asks for a game, or takes the one that was sent.
func (v *visit) pgn() (Page, error) {
	if v.request.Form == nil && len(v.request.Uploads) == 0 {
		return v.askForPGN(0, "", "")
	}
	var file Upload
	if at := slices.IndexFunc(v.request.Uploads, func(u Upload) bool { return u.Name != "" }); at >= 0 {
		file = v.request.Uploads[at]
	}
	pasted := v.request.Form.Get("text")
	isPasted := strings.TrimSpace(pasted) != ""
	switch {
	case len(pasted)+len(file.Data) > LargestPGN:
		return v.askForPGN(tooLarge, v.Say("whiteboard.pgn.too-large", locales.Args{Number: LargestPGN >> 20}), "")
	case isPasted == (file.Name != ""):
		return v.askForPGN(Unusable, v.Text("whiteboard.pgn.one-of"), pasted)
	case isPasted:
		return v.holdPGN(v.Text("whiteboard.pgn.pasted"), []byte(pasted), pasted)
	}
	return v.holdPGN(textfile.Excerpt(file.Name), file.Data, "")
}

func (v *visit) askForPGN(refusal Refusal, problem, pasted string) (Page, error) {
	form := struct {
		Chrome
		Problem, Pasted string
		Files           []ListedGame
	}{Chrome: v.chrome, Problem: problem, Pasted: pasted}
	for _, file := range v.site.pgnFiles.list() {
		form.Files = append(form.Files, ListedGame{file.path(), file.Name, v.Say("whiteboard.pgn.games", locales.Args{Number: file.Count()})})
	}
	page, err := v.page("pgn.html", form)
	page.Refusal = refusal
	return page, err
}

func (v *visit) holdPGN(name string, data []byte, pasted string) (Page, error) {
	held, err := gamefile.Hold(name, data, v.site.FileLetters)
	if missing, hasNoGame := errors.AsType[*gamefile.NoGameError](err); hasNoGame {
		return v.askForPGN(Unusable, missing.Say(v.Presenter), pasted)
	}
	file := pgnFile{keyOf(name, data), held}
	v.site.pgnFiles.add(file)
	if held.Count() == 1 {
		return Page{Redirect: file.gamePath(1)}, nil
	}
	return Page{Redirect: file.path()}, nil
}

func (v *visit) listPGN() (Page, error) {
	file, isHeld := v.site.pgnFiles.find(v.operand)
	if !isHeld {
		return v.askForPGN(NotThere, v.Text("whiteboard.pgn.gone"), "")
	}
	words := v.query.Get("find")
	numbers := file.Find(words)
	page := struct {
		Chrome
		File, Words string
		Found       int
		HasSearch   bool
		Games       []ListedGame
		Pager       Pager
	}{
		Chrome: v.chrome, File: file.Name, Words: words, Found: len(numbers),
		HasSearch: file.Count() > gamesPerPage, Pager: PagerOf(v.request.URL, len(numbers), gamesPerPage),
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
		page.Games = append(page.Games, ListedGame{file.gamePath(number), title, present.Dotted(details...)})
	}
	return v.page("pgn-games.html", page)
}
