// Package pages is the pupils' and the whiteboard's pages, without a server. A [Seat]
// takes a path and a form, and returns a page. Who may sit at one is for its caller to say.
package pages

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/hall"
	"ficheall/rules"
)

// Why there is no page.
var (
	ErrNotFound   = errors.New("no such page")
	ErrBadRequest = errors.New("no page sends such a form")
)

// LongestAnswer is in characters.
const LongestAnswer = 40

// Site is what all the seats of one classroom share.
type Site struct {
	Library  *library.Library
	Renderer *Renderer
	// Hall has the games between classmates, and what the teacher allows. It is nil where there is no class.
	Hall *hall.Hall
	// Gallery has the pupils' games that the whiteboard shows. It is nil where there is no class.
	Gallery Gallery
	// FileLetters are those in which a PGN file is read, and are nil unless some were asked for.
	FileLetters *rules.Letters
	// SearchTime is the longest that judging one answer may take.
	SearchTime time.Duration

	reviewer study.Reviewer
	searches searchLimit
	pgnFiles pgnFiles
}

// Request asks for a page.
type Request struct {
	// URL has the path and the query.
	URL *url.URL
	// Form is what was posted, and is nil if nothing was.
	Form url.Values
	// Uploads are the files that were posted with the form.
	Uploads []Upload
	// Part asks for only the stage of a page, for the script to put in place.
	Part bool
	// Presenter has the language and the letters to answer in.
	Presenter present.Presenter
	// AtHome is what the caller adds to a pupil's home page.
	AtHome HomeParts
	// WorkList is the caller's own page of set work, or nil. Home then lists none, and a finished piece leads back there.
	WorkList *WorkList
}

// WorkList is the address of a page, and the words on a button that leads back to it.
type WorkList struct{ URL, Label string }

// Upload is a file that was chosen in a form's field.
type Upload struct {
	Field, Name string
	Data        []byte
}

// Page is HTML, or else a file to save or the address to go to instead.
type Page struct {
	HTML     []byte
	File     *File
	Redirect string
	// Refusal is set for HTML that says why what was asked for cannot be done.
	Refusal Refusal
}

// File is a download.
type File struct {
	Name, MediaType string
	Data            []byte
}

// Chrome is what goes round a page: whose it is, and the way home.
type Chrome struct {
	// Pupil and Name are empty on the whiteboard.
	Pupil      profile.ID
	Name, Home string
	// FromWeek is the week of the plan that Home leads to, or 0.
	FromWeek int
}

const whiteboardPath = "/whiteboard"

// OnWhiteboard is the Chrome of the whiteboard's pages.
var OnWhiteboard = Chrome{Home: whiteboardPath}

// visit is one request at one seat.
type visit struct {
	present.Presenter
	*Seat
	ctx     context.Context
	request Request
	query   url.Values
	// operand is the part of the path that stands for the * of its pattern.
	operand string
	// changeOfMind is set if the request was a tap that made no move.
	changeOfMind *exercise.Tap
	// confirming is set if the request was a command that is asked about first.
	confirming *confirmView
}

// paths maps the patterns of paths to their pages.
type paths map[string]func(*visit) (Page, error)

var (
	pupilPaths = paths{
		"/":             (*visit).home,
		workPath:        (*visit).allWork,
		morePath:        (*visit).more,
		"/course":       (*visit).course,
		"/progress":     (*visit).collection,
		"/glossary":     (*visit).glossary,
		"/practice":     (*visit).practiceMenu,
		"/skills":       (*visit).skills,
		"/drill/*":      (*visit).drill,
		fiveMinutesPath: (*visit).fiveMinutes,
		"/practice/*":   (*visit).practice,
		"/lesson/*":     (*visit).lesson,
		"/lesson/*/end": (*visit).lessonEnd,
		"/daily":        (*visit).dailyLevels,
		"/daily/*":      (*visit).daily,
		"/work/*":       (*visit).work,

		gamesPath:         (*visit).gamesMenu,
		"/games/choose":   (*visit).chooseGame,
		"/games/mini":     (*visit).miniGames,
		"/games/past":     (*visit).pastGames,
		startPath:         (*visit).startGame,
		gamePath:          (*visit).ownGame,
		"/review/*":       (*visit).review,
		"/review/*/walk":  (*visit).reviewWalk,
		"/review/*/white": (*visit).whitesMoments,
		"/review/*/black": (*visit).blacksMoments,
		"/review/*/pgn":   (*visit).gameFile,

		summonsPath: (*visit).summonsPart,
		lobbyPath:   (*visit).lobby,
		matchPaths:  (*visit).sharedGame,
	}
	whiteboardPaths = paths{
		whiteboardPath:           (*visit).whiteboardMenu,
		"/whiteboard/course":     (*visit).whiteboardCourse,
		"/whiteboard/daily":      (*visit).dailyLevels,
		planPath:                 (*visit).latestWeek,
		planPath + "/*":          (*visit).planWeek,
		"/whiteboard/free":       (*visit).freeBoard,
		"/whiteboard/lesson/*":   (*visit).lesson,
		"/whiteboard/practice":   (*visit).practiceMenu,
		"/whiteboard/skills":     (*visit).skills,
		"/whiteboard/drill/*":    (*visit).drill,
		"/whiteboard/practice/*": (*visit).practice,
		"/whiteboard/daily/*":    (*visit).daily,
		puzzlesPath:              (*visit).findPuzzle,
		puzzlesPath + "/*":       (*visit).puzzleSet,
		puzzlePath + "/*":        (*visit).puzzleOfSet,

		PGNPath:                      (*visit).pgn,
		PGNPath + "/*":               (*visit).listPGN,
		watchedPath + "*":            (*visit).watchGame,
		filedPath + "*":              (*visit).walkFiled,
		"/whiteboard/review/*":       (*visit).review,
		"/whiteboard/review/*/walk":  (*visit).reviewWalk,
		"/whiteboard/review/*/white": (*visit).whitesMoments,
		"/whiteboard/review/*/black": (*visit).blacksMoments,
		"/whiteboard/review/*/pgn":   (*visit).gameFile,
	}
)

// Open answers a request. Its errors include [ErrNotFound] and [ErrBadRequest].
func (s *Seat) Open(ctx context.Context, r Request) (Page, error) {
	if !r.Part && r.URL.Path != gamePath {
		s.leaveTable()
	}
	for pattern, show := range s.paths {
		if operand, matches := match(pattern, r.URL.EscapedPath()); matches {
			s.leaveLobbyFor(r)
			return show(&visit{Presenter: r.Presenter, Seat: s, ctx: ctx, request: r, query: r.URL.Query(), operand: operand})
		}
	}
	return Page{}, ErrNotFound
}

func match(pattern, path string) (operand string, matches bool) {
	before, after, hasOperand := strings.Cut(pattern, "*")
	if !hasOperand {
		return "", path == pattern
	}
	escaped, begins := strings.CutPrefix(path, before)
	escaped, ends := strings.CutSuffix(escaped, after)
	operand, err := url.PathUnescape(escaped)
	return operand, begins && ends && err == nil && !strings.Contains(escaped, "/")
}

func (v *visit) page(file string, data any) (Page, error) {
	banner, err := v.summonsBanner()
	if err != nil {
		return Page{}, err
	}
	html, err := v.site.Renderer.WholeUnder(banner, v.Catalogue, file, v.request.URL.RequestURI(), data)
	return Page{HTML: html}, err
}

// stagePage is page, or only its stage if that is all that was asked for.
func (v *visit) stagePage(file string, data any) (Page, error) {
	if !v.request.Part {
		return v.page(file, data)
	}
	html, err := v.site.Renderer.Stage(v.Catalogue, file, data)
	return Page{HTML: html}, err
}
