package lessons

import (
	"slices"
	"strconv"

	"ficheall/internal/tomlfile"
	"ficheall/puzzles"
	"ficheall/rules"
)

// maxPrizes bounds the stars or pieces to collect, and so the search for par.
const maxPrizes = 12

// boardUse is what a kind of step does with a board.
type boardUse uint8

const (
	boardIsOptional boardUse = iota
	boardIsImplied           // an empty one is given if the step has none
	boardIsPlayedOn          // it must be given, and is seen from the side to move
)

// format is how the file writes one kind of step.
type format struct {
	kind  Kind
	board boardUse
	read  func(*stepReader)
}

var formats = []format{
	{Reading, boardIsOptional, (*stepReader).readReading},
	{Stars, boardIsPlayedOn, (*stepReader).readStars},
	{Capture, boardIsPlayedOn, (*stepReader).readCapture},
	{Reach, boardIsPlayedOn, (*stepReader).readReach},
	{Square, boardIsImplied, (*stepReader).readSquare},
	{SetUp, boardIsImplied, (*stepReader).readSetUp},
	{Move, boardIsPlayedOn, (*stepReader).readGoals},
	{Mate, boardIsPlayedOn, (*stepReader).readMate},
	{Play, boardIsPlayedOn, (*stepReader).readPlay},
	{Choice, boardIsOptional, (*stepReader).readChoice},
	{Legal, boardIsPlayedOn, (*stepReader).readMove},
	{Follow, boardIsPlayedOn, (*stepReader).readMove},
	{Write, boardIsPlayedOn, (*stepReader).readMove},
	{Tree, boardIsPlayedOn, (*stepReader).readTree},
}

func readFormat(t *tomlfile.Table) format {
	kinds := make([]Kind, len(formats))
	for i, f := range formats {
		kinds[i] = f.kind
	}
	if i := slices.Index(kinds, tomlfile.Choice(t, "kind", kinds...)); i >= 0 {
		return formats[i]
	}
	// Without a kind there is no telling which other keys belong.
	return format{read: (*stepReader).AcceptRest}
}

// stepReader fills in a step from its table.
type stepReader struct {
	*tomlfile.Table
	step Step
	game *rules.Game // nil if the board is absent or faulty
}

func readStep(t *tomlfile.Table) Step {
	t.Require("kind", "text")
	f := readFormat(t)
	r := &stepReader{Table: t, step: Step{
		Kind:     f.kind,
		FileLine: t.Line(""),
		Text:     text(t, "text"),
		Hint:     text(t, "hint"),
		Done:     text(t, "done"),
		Position: t.Position(),
		Marks:    t.Squares("marks"),
		Arrows:   readArrows(t),
		Piece:    rules.NoSquare,
		Target:   rules.NoSquare,
	}}
	r.game = r.step.Game()
	before := t.FaultCount()
	r.step.Before = t.Moves("before", r.game)
	if t.FaultCount() > before {
		r.game = nil
	}
	aboutMoves := f.board == boardIsPlayedOn
	if t.Has("before") || aboutMoves {
		r.requireBoard()
	}
	if aboutMoves && r.game != nil {
		r.step.View = r.game.Position().Turn()
	}
	r.step.View = t.Side("view", r.step.View)
	f.read(r)
	if !t.HasBoard() && (f.board == boardIsImplied || r.step.Marks|r.step.Stars != 0 || len(r.step.Arrows) > 0) {
		empty, _ := rules.NewPosition(rules.Board{}, rules.White) // an empty board has no flaw
		r.step.Position = &empty
	}
	return r.step
}

func (r *stepReader) readReading() {
	r.step.Stars, r.step.Piece = r.Squares("stars"), r.occupied("piece")
}

func (r *stepReader) readStars() { r.step.Stars, r.step.Safe = r.prizes("stars"), r.Bool("safe") }

func (r *stepReader) readCapture() { r.step.Safe = r.Bool("safe") }

func (r *stepReader) readMate() {
	r.Require("mate")
	r.step.Moves = r.Int("mate", 1, puzzles.MaxMate)
}

func (r *stepReader) readPlay() {
	r.Require("goal")
	r.step.Goals = []Goal{tomlfile.Choice(r.Table, "goal", Checkmate, HoldDraw, Promote, StarRace)}
	r.step.Moves, r.step.Level = r.Int("moves", 1, 100), r.Int("level", 1, 5)
	r.step.NoEnPassant = r.Has("en-passant") && !r.Bool("en-passant")
	if r.step.Goals[0] == StarRace {
		r.step.Stars = r.prizes("stars")
	}
	if r.step.Goals[0] == HoldDraw {
		r.Require("moves")
	}
}

func (r *stepReader) requireBoard() {
	if !r.HasBoard() {
		r.Report("fen", Fault{Code: tomlfile.NoBoard})
	}
}

// occupied reads a square on which a piece must stand.
func (r *stepReader) occupied(key string) rules.Square {
	s := r.Square(key)
	if s != rules.NoSquare && (!r.HasBoard() || r.game != nil && r.game.Position().At(s) == rules.NoPiece) {
		r.Report(key, Fault{Code: tomlfile.EmptyTarget, Value: s.String()})
	}
	return s
}

func (r *stepReader) prizes(key string) rules.Bitboard {
	before := r.FaultCount()
	r.Require(key)
	set := r.Squares(key)
	if n := set.Count(); r.FaultCount() == before && (n == 0 || n > maxPrizes) {
		r.Report(key, Fault{Code: tomlfile.OutOfRange, Value: strconv.Itoa(n), Want: "1-" + strconv.Itoa(maxPrizes)})
	}
	return set
}

func (r *stepReader) readReach() {
	r.step.Piece = r.occupied("piece")
	if r.Has("piece") || r.game == nil {
		return
	}
	p := r.game.Position()
	if own := p.Side(p.Turn()); own.Count() == 1 {
		r.step.Piece = own.First()
	} else {
		r.Require("piece")
	}
}

func (r *stepReader) readSquare() {
	r.Require("goal")
	goal := tomlfile.Choice(r.Table, "goal", squareGoals...)
	r.step.Goals, r.step.All = []Goal{goal}, r.Bool("all")
	switch goal {
	case Named:
		r.step.Squares = r.prizes("squares")
	case Starred:
		r.step.Stars = r.prizes("stars")
	case OnFile, OnRank, OnDiagonal:
		r.Require("target")
		r.step.Target = r.Square("target")
	case SamePiece, Attacker, Defender:
		r.Require("target")
		r.step.Target = r.occupied("target")
	case Checker, Attacked, Undefended, Pinned:
		r.requireBoard()
	case "":
		r.AcceptRest()
	}
}

func (r *stepReader) readSetUp() {
	var taken rules.Bitboard
	if r.game != nil {
		taken = r.game.Position().Occupied()
	}
	before := r.FaultCount()
	r.Require("place")
	for _, placed := range r.Table.Table("place").Pieces(taken) {
		r.step.Place = append(r.step.Place, Placement(placed))
	}
	if len(r.step.Place) == 0 && r.FaultCount() == before {
		r.Report("place", Fault{Code: tomlfile.TooFew, Want: "1"})
	}
}

func (r *stepReader) readGoals() {
	before := r.FaultCount()
	r.Require("goal")
	r.step.Goals = tomlfile.Choices(r.Table, "goal", moveGoals)
	if r.FaultCount() > before {
		r.AcceptRest()
	} else if len(r.step.Goals) == 0 {
		r.Report("goal", Fault{Code: tomlfile.TooFew, Want: "1"})
	}
	for _, goal := range r.step.Goals {
		switch goal {
		case Attack, Defend:
			r.Require("target")
			fallthrough
		case Take:
			r.step.Target = r.occupied("target")
		case WinMaterial:
			r.step.Gain = max(r.Int("gain", 1, 20), 1)
		case Promote:
			r.readBecomes()
		case Best, HoldDraw:
			if len(r.step.Goals) > 1 {
				r.Report("goal", Fault{Code: tomlfile.GoalAlone, Value: string(goal)})
			}
		}
	}
}

func (r *stepReader) readBecomes() {
	r.step.Becomes = r.PieceKind("becomes")
	if r.step.Becomes == rules.Pawn || r.step.Becomes == rules.King {
		const choices = "banríon, caiseal, easpag, ridire, queen, rook, bishop, knight"
		r.Report("becomes", Fault{Code: tomlfile.UnknownValue, Value: r.String("becomes"), Want: choices})
	}
}

func (r *stepReader) readChoice() {
	if r.Has("goal") {
		r.step.Goals = []Goal{tomlfile.Choice(r.Table, "goal", Status)}
		r.requireBoard()
		return
	}
	r.step.Stars = r.Squares("stars")
	before := r.FaultCount()
	r.Require("option")
	for _, t := range r.Tables("option") {
		r.step.Options = append(r.step.Options, readOption(t))
	}
	switch n := len(r.step.Options); {
	case r.FaultCount() > before:
	case n < 2 || n > 9:
		r.Report("option", Fault{Code: tomlfile.OutOfRange, Value: strconv.Itoa(n), Want: "2-9"})
	case !slices.ContainsFunc(r.step.Options, func(o Option) bool { return o.Right }):
		r.Report("option", Fault{Code: tomlfile.NoRight})
	}
}

func readOption(t *tomlfile.Table) Option {
	t.Require("text")
	before := t.FaultCount()
	option := Option{Text: text(t, "text"), Why: text(t, "why"), Right: t.Bool("right")}
	// After a typo there is no telling whether this was meant as a wrong option.
	t.Close()
	if !option.Right && t.FaultCount() == before {
		t.Require("why")
	}
	return option
}

func (r *stepReader) readMove() {
	if r.step.Kind != Legal {
		sets := map[string]rules.Letters{"ga": rules.IrishLetters, "en": rules.EnglishLetters}
		if letters, ok := sets[tomlfile.Choice(r.Table, "letters", "ga", "en")]; ok {
			r.step.Letters = &letters
		}
	}
	before := r.FaultCount()
	r.Require("move")
	written := r.String("move")
	if r.FaultCount() > before {
		return
	}
	r.step.Move = r.Move("move", tomlfile.Item{Text: written})
	if r.step.Kind == Legal || r.game == nil || r.FaultCount() > before {
		return
	}
	r.step.Move = r.game.Explain(r.step.Move).Move
	if r.step.Move == rules.NoMove {
		r.Report("move", Fault{Code: tomlfile.IllegalMove, Value: written})
	}
}
