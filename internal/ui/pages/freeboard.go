package pages

import (
	"net/url"
	"slices"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// free is the whiteboard's free board. All of it is in the address of the page, so
// a position can be reloaded or bookmarked.
type free struct {
	// board and turn are as they were set up, and moves have been played since.
	board      rules.Board
	turn, view rules.Color
	moves      []rules.Move
	settingUp  bool
}

// pieceLetters has the letter of a piece at its value. They are those of FEN.
const pieceLetters = "-PNBRQK--pnbrqk"

func letterOf(piece rules.Piece) string { return pieceLetters[piece : piece+1] }

func readFree(form url.Values) (f free, ok bool) {
	f.board = new(rules.Start()).Board()
	if pieces := form.Get("pieces"); pieces != "" {
		if len(pieces) != len(f.board) || strings.ContainsFunc(pieces, func(r rune) bool { return !strings.ContainsRune(pieceLetters, r) }) {
			return f, false
		}
		for s := range f.board {
			f.board[s] = rules.Piece(strings.IndexByte(pieceLetters, pieces[s]))
		}
	}
	for text := range strings.FieldsSeq(form.Get("moves")) {
		m, ok := moveOf(text)
		if !ok {
			return f, false
		}
		f.moves = append(f.moves, m)
	}
	f.turn, f.view, f.settingUp = colorOf(form.Get("turn")), colorOf(form.Get("view")), form.Get("mode") == "setup"
	return f, true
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
	for _, piece := range f.board {
		pieces.WriteString(letterOf(piece))
	}
	for _, m := range f.moves {
		moves.WriteString(m.String() + " ")
	}
	fields := map[string]string{"pieces": pieces.String(), "moves": moves.String(), "turn": f.turn.String(), "view": f.view.String()}
	if f.settingUp {
		fields["mode"] = "setup"
	}
	return fields
}

// game plays the moves, and drops any that are illegal along with what follows them.
func (f *free) game() (*rules.Game, error) {
	position, err := rules.NewPosition(f.board, f.turn)
	if err != nil {
		return nil, err
	}
	game := rules.NewGame(position)
	for i, m := range f.moves {
		if game.Play(m) != nil {
			f.moves = f.moves[:i]
			break
		}
	}
	return game, nil
}

func (f *free) obey(command string) {
	switch command {
	case "setup":
		if game, err := f.game(); err == nil {
			f.board, f.turn = game.Position().Board(), game.Position().Turn()
		}
		f.settingUp, f.moves = true, nil
	case "ask":
		f.settingUp = false
	case "clear":
		f.board, f.moves = rules.Board{}, nil
	case "start":
		f.board, f.turn, f.moves = new(rules.Start()).Board(), rules.White, nil
	case "turn":
		f.turn = f.turn.Other()
	case "flip":
		f.view = f.view.Other()
	case "undo":
		f.moves = f.moves[:max(len(f.moves)-1, 0)]
	}
}

// edit puts the chosen piece on a square, or takes it off again, or moves one anywhere.
func (f *free) edit(form url.Values, tool rules.Piece) {
	if m, ok := moveOf(form.Get("move")); ok && f.board[m.From()] != rules.NoPiece {
		f.board[m.To()], f.board[m.From()] = f.board[m.From()], rules.NoPiece
	}
	if square, ok := rules.ParseSquare(form.Get("pick")); ok {
		if f.board[square] == tool {
			tool = rules.NoPiece
		}
		f.board[square] = tool
	}
}

// freeStage is the free board as a page shows it.
type freeStage struct {
	stage
	Fields  map[string]string
	CanUndo bool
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
	if game, err := f.game(); !f.settingUp && err == nil {
		page.ask(v.Presenter, &f, game, form.Get("move"))
	} else {
		if !f.settingUp {
			page.Talk = talkOf([]present.Remark{{Tone: exercise.Warned, Text: v.Flaws(err)}})
		}
		page.setUp(v.Presenter, &f, form)
	}
	page.Fields, page.CanUndo = f.fields(), len(f.moves) > 0
	return v.stagePage("free.html", page)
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
	s.Board = boardViewOf(p, &present.Board{Pieces: f.board, View: f.view}, exercise.ASquare, false)
	s.Facts = p.Status(rules.Ongoing, f.turn)
}

// ask judges a move, if there is one, and lets it stand if it is legal.
func (s *freeStage) ask(p present.Presenter, f *free, game *rules.Game, move string) {
	before, last := game.Position(), rules.NoMove
	if len(f.moves) > 0 {
		last = f.moves[len(f.moves)-1]
	}
	board := present.BoardOf(before, f.view, last)
	if m, ok := moveOf(move); ok {
		verdict := game.Explain(m)
		if verdict.Legal() && game.Play(verdict.Move) == nil {
			f.moves = append(f.moves, verdict.Move)
		}
		var remarks []present.Remark
		remarks, board = p.Judged(before, verdict, game)
		if verdict.Reason == rules.PromotionNeeded {
			s.offerPromotions(p, before, m)
		} else {
			s.Talk = talkOf(remarks)
		}
	}
	board.View = f.view
	s.Board = boardViewOf(p, &board, exercise.AMove, s.Talk.refused)
	if status := game.Status(); s.Talk.Class != "good" || status == rules.Ongoing {
		s.Facts = p.Status(status, game.Position().Turn())
	}
}

func (s *freeStage) offerPromotions(p present.Presenter, position *rules.Position, m rules.Move) {
	s.Question = p.Text("ask.question.which-promotion")
	for kind := rules.Queen; kind >= rules.Knight; kind-- {
		promotion := rules.NewMove(m.From(), m.To(), kind)
		piece := promotedTo(position, promotion)
		s.Options = append(s.Options, optionView{phrase(p.Say("ask.becomes", locales.Args{Piece: locales.Placed{Piece: piece}})), piece, promotion})
	}
}
