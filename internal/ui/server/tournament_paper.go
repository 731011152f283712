package server

import (
	"bytes"
	"cmp"
	"io"
	"net/url"
	"strconv"
	"time"

	"ficheall/internal/school/tournament"
	"ficheall/internal/ui/sheet"
	"ficheall/locales"
)

// blankPaperPath has the paper that needs no tournament.
const blankPaperPath = tournamentsPath + "/paper"

func (s *Server) paperRoutes() {
	const root = "/teacher/tournament/{tournament}/paper"
	s.paperPage(root, (*paperVisit).list)
	s.paperPage(blankPaperPath, (*paperVisit).list)
	s.paperPage(root+"/results.csv", (*paperVisit).sendResults)
	s.paperPage(root+"/standings.csv", (*paperVisit).sendStandings)
	s.paperPage(root+"/games.pgn", (*paperVisit).sendGames)
	for _, paper := range sheet.Papers {
		send := func(v *paperVisit) { v.sendPDF(paper) }
		s.paperPage(root+"/"+string(paper)+".pdf", send)
		if paper.IsBlank() {
			s.paperPage(blankPaperPath+"/"+string(paper)+".pdf", send)
		}
	}
}

// paperVisit is a visit to the paper of the tournament that its address names, if any.
type paperVisit struct{ *tournamentVisit }

func (s *Server) paperPage(path string, handle func(*paperVisit)) {
	s.tournamentPage("GET "+path, func(v *tournamentVisit) { handle(&paperVisit{v}) })
}

// paperList is the page of downloads.
type paperList struct {
	desk
	// Event is nil on the page of blank paper.
	Event                      *tournament.Tournament
	Path                       string
	Languages, Letters, Rounds *sheetMenu
	Tables, Date               string
	MostTables                 int
	Warnings                   []string
	Blank, OfRound, Final      []paperOffer
}

type paperOffer struct{ Paper, Title, About, URL string }

// list keeps the choices that the address has, so that none is lost to a refusal.
func (v *paperVisit) list() {
	page := paperList{Event: v.event, Path: blankPaperPath, MostTables: sheet.MostBlanks}
	page.desk = v.desk("", page.Path)
	if v.event != nil {
		page.Path = v.path("/paper")
		page.desk = v.eventDesk("/paper", page.Path).desk
		page.Warnings = sheet.TournamentNameWarnings(v.Presenter, v.event)
	}
	sent := v.r.URL.Query()
	page.Here = page.Path // a refused download has another address
	page.Languages, page.Letters = v.languageMenus(sent)
	page.Tables = cmp.Or(sent.Get("tables"), strconv.Itoa(sheet.TablesFor(v.event)))
	page.Date = cmp.Or(sent.Get("date"), v.server.now().Format(time.DateOnly))
	if v.event != nil && len(v.event.Rounds) > 0 {
		page.Rounds = v.roundMenu(sent)
	}
	for _, paper := range sheet.Papers {
		offer := paperOffer{string(paper), paper.Title(v.Presenter), v.Text(locales.ID("paper.about." + string(paper))), page.Path + "/" + string(paper) + ".pdf"}
		switch {
		case paper.IsBlank():
			page.Blank = append(page.Blank, offer)
		case paper.IsOfRound():
			page.OfRound = append(page.OfRound, offer)
		default:
			page.Final = append(page.Final, offer)
		}
	}
	v.show("teacher-paper.html", page)
}

// roundMenu gives the latest round no number, so that a page that was left open prints the round under way.
func (v *paperVisit) roundMenu(sent url.Values) *sheetMenu {
	menu := v.sheetMenu(sent, "round", "paper.round", "")
	menu.add("", v.Text("paper.page.latest"))
	for _, round := range v.event.Rounds {
		menu.add(strconv.Itoa(round.Number), strconv.Itoa(round.Number))
	}
	return menu
}

// sendPDF uses the classroom's language, and not the teacher's, unless the address names one.
func (v *paperVisit) sendPDF(paper sheet.Paper) {
	f, options := &sheetFields{Request: v.r}, v.server.options
	order := sheet.TournamentOrder{Papers: []sheet.Paper{paper}, Tournament: v.event}
	order.Language, order.Both = f.language(options.Language)
	order.Letters = cmp.Or(locales.Language(f.oneOf("letters", "ga", "en")), order.Language).Letters()
	if !v.r.URL.Query().Has("letters") {
		order.Letters = cmp.Or(options.Letters, order.Language).Letters()
	}
	title := paper.Title(v.Presenter)
	switch {
	case paper == sheet.TableNumbers:
		order.Count = f.number("tables", 1, sheet.MostBlanks, 0)
	case paper == sheet.Certificates:
		order.Date = cmp.Or(f.day("date"), v.server.now())
	case paper.IsOfRound():
		order.Round = f.number("round", 1, tournament.MostRounds, len(v.event.Rounds))
		title += " " + strconv.Itoa(order.Round)
	}
	if f.bad {
		v.badRequest()
		return
	}
	job, err := sheet.PrepareTournament(v.server.library, order)
	if err != nil {
		v.problem = sheet.TournamentRefusal(v.Presenter, err)
		v.list()
		return
	}
	pdf, err := job.PDF(v.r.Context())
	v.send(title, ".pdf", pdfType, pdf, err)
}

func (v *paperVisit) sendResults() {
	v.sendWritten(v.Text("paper.page.results"), ".csv", csvType, v.event.WriteResults)
}

func (v *paperVisit) sendStandings() {
	v.sendWritten(sheet.Standings.Title(v.Presenter), ".csv", csvType, v.event.WriteStandings)
}

func (v *paperVisit) sendGames() {
	v.sendWritten(v.Text("paper.page.games"), ".pgn", "application/vnd.chess-pgn; charset=utf-8", func(w io.Writer) error {
		return tournament.WritePGN(w, v.event, v.store)
	})
}

func (v *paperVisit) sendWritten(title, ending, mediaType string, write func(io.Writer) error) {
	var file bytes.Buffer
	err := write(&file)
	v.send(title, ending, mediaType, file.Bytes(), err)
}

// send names the file after the tournament and what it holds.
func (v *paperVisit) send(title, ending, mediaType string, file []byte, err error) {
	if v.failed(err) {
		return
	}
	if v.event != nil {
		title = v.event.Name + " " + title
	}
	v.attach(fileName(title)+ending, mediaType)
	_, _ = v.w.Write(file) // a browser that has gone asks again
}
