package pages

import (
	"net/url"
	"slices"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/play"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// free is the whiteboard's free board. All of it is in the address of the page, so
// a position can be reloaded or bookmarked.
type free struct {
	// Diagram is what was set up. The answers have been given, and the moves played, since.
	play.Diagram
	answers   []play.Fact
	moves     []rules.Move
	view      rules.Color
	settingUp bool
	// drawing belongs to the diagram, and is seen only while no move is played or tried.
	drawing drawing
}

// pieceLetters has the letter of a piece at its value. They are those of FEN.
const pieceLetters = "-PNBRQK--pnbrqk"

func letterOf(piece rules.Piece) string { return pieceLetters[piece : piece+1] }

func readFree(form url.Values) (f free, ok bool) {
	f.Board = new(rules.Start()).Board()
	if pieces := form.Get("pieces"); pieces != "" {
		if len(pieces) != len(f.Board) || strings.ContainsFunc(pieces, func(r rune) bool { return !strings.ContainsRune(pieceLetters, r) }) {
			return f, false
		}
		for s := range f.Board {
			f.Board[s] = rules.Piece(strings.IndexByte(pieceLetters, pieces[s]))
		}
	}
	for text := range strings.FieldsSeq(form.Get("moves")) {
		m, ok := moveOf(text)
		if !ok {
			return f, false
		}
		f.moves = append(f.moves, m)
	}
	if f.drawing, ok = readDrawing(form.Get("drawing")); !ok {
		return f, false
	}
	f.Turn, f.view, f.settingUp = colorOf(form.Get("turn")), colorOf(form.Get("view")), form.Get("mode") == "setup"
	if f.Known, ok = readFacts(form.Get("known")); ok {
		f.answers, ok = readFacts(form.Get("answers") + " " + form.Get("answer"))
	}
	return f, ok
}

func colorOf(name string) rules.Color {
	if name == rules.Black.String() {
		return rules.Black
	}
	return rules.White
}

// fields is what readFree reads.
func (f *free) fields() map[string]string {
	var pieces, moves strings.Builder
	for _, piece := range f.Board {
		pieces.WriteString(letterOf(piece))
	}
	for _, m := range f.moves {
		moves.WriteString(m.String() + " ")
	}
	fields := map[string]string{"pieces": pieces.String(), "moves": moves.String(), "turn": f.Turn.String(), "view": f.view.String()}
	if len(f.Known) > 0 {
		fields["known"] = writeFacts(f.Known...)
	}
	if len(f.answers) > 0 {
		fields["answers"] = writeFacts(f.answers...)
	}
	if drawn := f.drawing.String(); drawn != "" {
		fields["drawing"] = drawn
	}
	if f.settingUp {
		fields["mode"] = "setup"
	}
	return fields
}

// try plays the moves, and drops any that are illegal along with what follows them.
func (f *free) try() (*play.Trial, error) {
	answered := f.Diagram
	answered.Known = slices.Concat(f.Known, f.answers)
	trial, err := answered.Try(f.moves)
	if err == nil {
		f.moves = trial.Game(rules.NoMove).Moves()
	}
	return trial, err
}

// show puts up a new diagram, which has none of the old one's past.
func (f *free) show(d play.Diagram) {
	if d.Board != f.Board {
		f.drawing = drawing{}
	}
	f.Diagram, f.answers, f.moves = d, nil, nil
}

func (f *free) obey(command string) {
	switch command {
	case "setup":
		if trial, err := f.try(); err == nil {
			f.show(trial.Diagram())
		}
		f.settingUp = true
	case "ask":
		f.settingUp = false
	case "clear":
		f.show(play.Diagram{Turn: f.Turn})
	case "start":
		f.show(play.Diagram{Board: new(rules.Start()).Board()})
	case "turn":
		f.show(play.Diagram{Board: f.Board, Turn: f.Turn.Other()})
	case "flip":
		f.view = f.view.Other()
	case "undo":
		f.undo()
	}
}

// undo takes back the moves, and then the answers.
func (f *free) undo() {
	if len(f.moves) > 0 {
		f.moves = f.moves[:len(f.moves)-1]
	} else if len(f.answers) > 0 {
		f.answers = f.answers[:len(f.answers)-1]
	}
}

// paste sets up the position of a FEN, if one was given, ready for moves.
func (f *free) paste(fen string) error {
	if strings.TrimSpace(fen) == "" {
		return nil
	}
	d, err := play.ReadDiagram(fen)
	if err == nil {
		f.show(d)
	}
	f.settingUp = err != nil
	return err
}

// edit puts the chosen piece on a square, or takes it off again, or moves one anywhere.
func (f *free) edit(form url.Values, tool rules.Piece) {
	board := f.Board
	if m, ok := moveOf(form.Get("move")); ok && board[m.From()] != rules.NoPiece {
		board[m.To()], board[m.From()] = board[m.From()], rules.NoPiece
	}
	if square, ok := rules.ParseSquare(form.Get("pick")); ok {
		if board[square] == tool {
			tool = rules.NoPiece
		}
		board[square] = tool
	}
	if board != f.Board {
		f.show(play.Diagram{Board: board, Turn: f.Turn})
	}
}

// freeStage is the free board as a page shows it.
type freeStage struct {
	stage
	Fields  map[string]string
	CanUndo bool
	// Replies answer a question about the past, and Asked is the move that raised it, if any.
	Replies []replyView
	Asked   string
	// Pasted is a FEN that could not be read.
	Pasted string
	// Tools is empty unless a position is being set up.
	Tools []toolView
}

type toolView struct {
	Piece        rules.Piece
	Letter, Name string
	Chosen       bool
}

func (v *visit) freeBoard() (Page, error) {
	form := v.query
	f, ok := readFree(form)
	if !ok {
		return Page{}, ErrBadRequest
	}
	page := &freeStage{stage: stage{Chrome: v.chrome, URL: v.request.URL.RequestURI()}}
	f.obey(form.Get("do"))
	var trial *play.Trial
	err := f.paste(form.Get("fen"))
	if err != nil {
		page.Pasted = form.Get("fen")
	} else if !f.settingUp {
		trial, err = f.try()
	}
	if err != nil {
		page.Talk = talkOf([]present.Remark{{Tone: exercise.Warned, Text: v.Flaws(err)}})
	}
	if trial == nil {
		page.setUp(v.Presenter, &f, form)
	} else {
		page.ask(v.Presenter, &f, trial, moveTried(form))
	}
	page.Fields, page.CanUndo = f.fields(), len(f.moves)+len(f.answers) > 0
	return v.stagePage("free.html", page)
}

// moveTried is the move to judge, or NoMove. An answer brings back the move that raised its question.
func moveTried(form url.Values) rules.Move {
	text := form.Get("move")
	if form.Has("answer") {
		text = form.Get("asked")
	}
	if m, ok := moveOf(text); ok {
		return m
	}
	return rules.NoMove
}

func (s *freeStage) setUp(p present.Presenter, f *free, form url.Values) {
	pieces := append(allPieces(), rules.NoPiece)
	tool := pieces[max(slices.IndexFunc(pieces, func(piece rules.Piece) bool { return letterOf(piece) == form.Get("tool") }), 0)]
	for _, piece := range pieces {
		view := toolView{piece, letterOf(piece), p.Text("web.free.rubber"), piece == tool}
		if piece != rules.NoPiece {
			view.Name = pieceName(p, piece)
		}
		s.Tools = append(s.Tools, view)
	}
	f.settingUp, f.moves = true, nil
	f.edit(form, tool)
	s.Board = boardViewOf(p, &present.Board{Pieces: f.Board, View: f.view}, exercise.ASquare)
	s.Facts = p.Status(rules.Ongoing, f.Turn)
}

// ask judges a move, if there is one, unless it must first ask about the past.
func (s *freeStage) ask(p present.Presenter, f *free, trial *play.Trial, m rules.Move) {
	game, last := trial.Game(m), rules.NoMove
	if len(f.moves) > 0 {
		last = f.moves[len(f.moves)-1]
	}
	board := present.BoardOf(game.Position(), f.view, last)
	if doubt := trial.Doubt(m); doubt != rules.NoSquare {
		s.askAboutPast(p, f, doubt)
		board.Mark(exercise.Event{Squares: doubt.Bitboard()})
		if m != rules.NoMove {
			s.Asked = m.String()
			board.Arrows = []present.Arrow{{From: m.From(), To: m.To()}}
		}
	} else {
		if m != rules.NoMove {
			board = s.judge(p, f, game, m)
		}
		if status := game.Status(); s.Talk.Class != "good" || status == rules.Ongoing {
			s.Facts = p.StatusIn(status, game.Position())
		}
	}
	if m == rules.NoMove && len(f.moves) == 0 {
		f.drawing.addTo(&board)
	}
	board.View = f.view
	s.Board = boardViewOf(p, &board, exercise.AMove)
}

// judge lets a move stand if it is legal.
func (s *freeStage) judge(p present.Presenter, f *free, game *rules.Game, m rules.Move) present.Board {
	before, verdict := game.Position(), game.Explain(m)
	if verdict.Legal() && game.Play(verdict.Move) == nil {
		f.moves = append(f.moves, verdict.Move)
	}
	remarks, board := p.Judged(before, verdict, game)
	if verdict.Reason == rules.PromotionNeeded {
		s.offerPromotions(p, before, m)
	} else {
		s.Talk = talkOf(remarks)
	}
	return board
}

func (s *freeStage) offerPromotions(p present.Presenter, position *rules.Position, m rules.Move) {
	s.Question = p.Text("ask.question.which-promotion")
	for kind := rules.Queen; kind >= rules.Knight; kind-- {
		promotion := rules.NewMove(m.From(), m.To(), kind)
		piece := promotedTo(position, promotion)
		s.Options = append(s.Options, optionView{phrase(p.Say("ask.becomes", locales.Args{Piece: locales.Placed{Piece: piece}})), piece, promotion})
	}
}
