package lessons

import (
	"slices"
	"strconv"

	"ficheall/internal/tomlfile"
	"ficheall/rules"
)

// Answer is one of the learner's moves in a Tree step, with what its author says of it.
type Answer struct {
	FileLine int
	// After is both sides' moves from the start of the step, up to where Move is made.
	After []rules.Move
	// Reply is NoMove if there is none. After a wrong Move it is shown and not played.
	Move, Reply rules.Move
	Right       bool
	// Why is said of Move, and Then of Reply. Hint is for the learner's next move.
	Why, Then, Hint Text
	Arrows          []Arrow
	Marks           rules.Bitboard
}

// Line returns the moves from the start of the step to the end of the answer.
func (a *Answer) Line() []rules.Move {
	line := append(slices.Clone(a.After), a.Move)
	if a.Reply == rules.NoMove {
		return line
	}
	return append(line, a.Reply)
}

// branch is a position in which the learner is to move, and that right answers lead to.
type branch struct {
	game *rules.Game
	line []rules.Move
	// names holds, for each move of the line, the ways in which `after` may write it.
	names [][]string
	// hasRight is set once a right answer is given here. firstWrong is the first other one.
	hasRight   bool
	firstWrong *tomlfile.Table
	moves      []rules.Move
}

// with returns the branch that a move leads to. Its author wrote it in some way.
func (b *branch) with(m rules.Move, written string) *branch {
	names := tomlfile.MoveWords(b.game.Position().SAN(m, rules.EnglishLetters) + " " + m.String() + " " + written)
	next := &branch{game: b.game.Clone(), line: append(slices.Clone(b.line), m), names: append(slices.Clone(b.names), names)}
	_ = next.game.Play(m) // it is legal
	return next
}

func (b *branch) endsWith(words []string) bool {
	return len(words) <= len(b.names) && slices.EqualFunc(b.names[len(b.names)-len(words):], words, slices.Contains)
}

// treeReader reads the answers of one step, each of which goes on from an earlier one.
type treeReader struct {
	side     rules.Color
	branches []*branch
}

func (r *stepReader) readTree() {
	before := r.FaultCount()
	r.Require("answer")
	tables := r.Tables("answer")
	if n := len(tables); r.FaultCount() == before && (n == 0 || n > tomlfile.MostAnswers) {
		r.Report("answer", Fault{Code: tomlfile.OutOfRange, Value: strconv.Itoa(n), Want: "1-" + strconv.Itoa(tomlfile.MostAnswers)})
	}
	var tree treeReader
	if r.game != nil && r.FaultCount() == before {
		tree = treeReader{side: r.game.Position().Turn(), branches: []*branch{{game: r.game}}}
	}
	for _, t := range tables {
		r.step.Answers = append(r.step.Answers, tree.readAnswer(t))
		t.Close()
		if r.FaultCount() > before {
			tree.branches = nil // one slip is one fault, so the later moves are not judged
		}
	}
	for _, b := range tree.branches {
		if b.firstWrong != nil && !b.hasRight {
			b.firstWrong.Report("move", Fault{Code: tomlfile.NoRightMove})
		}
	}
}

func (r *treeReader) readAnswer(t *tomlfile.Table) Answer {
	answer := Answer{
		FileLine: t.Line("move"), Right: t.Bool("right"), Why: text(t, "why"), Then: text(t, "then"),
		Arrows: readArrows(t), Marks: t.Squares("marks"),
	}
	if answer.Right {
		answer.Hint = text(t, "hint")
	}
	hasMove := t.Require("move")
	after, move, reply := t.String("after"), t.String("move"), t.String("reply")
	from := r.branchAfter(t, after)
	if from == nil || !hasMove {
		return answer
	}
	answer.After, answer.Move = from.line, t.MoveIn("move", from.game)
	if answer.Move == rules.NoMove {
		return answer
	}
	from.note(t, &answer)
	next := from.with(answer.Move, move)
	if t.Has("reply") {
		answer.Reply = r.readReply(t, next.game)
	}
	if answer.Reply != rules.NoMove {
		next = next.with(answer.Reply, reply)
	}
	if answer.Right && next.game.Position().Turn() == r.side {
		r.branches = append(r.branches, next)
	}
	return answer
}

func (b *branch) note(t *tomlfile.Table, answer *Answer) {
	if slices.Contains(b.moves, answer.Move) {
		t.Report("move", Fault{Code: tomlfile.AnswerTwice, Value: t.String("move")})
	}
	b.moves = append(b.moves, answer.Move)
	b.hasRight = b.hasRight || answer.Right
	if !answer.Right && b.firstWrong == nil {
		b.firstWrong = t
	}
}

func (r *treeReader) readReply(t *tomlfile.Table, game *rules.Game) rules.Move {
	// On a teaching board the other side may have had to pass.
	if game.Position().Turn() == r.side {
		t.Report("reply", Fault{Code: tomlfile.IllegalMove, Value: t.String("reply")})
		return rules.NoMove
	}
	return t.MoveIn("reply", game)
}

// branchAfter finds the branch whose line is some moves or, failing that, the only one whose line ends with them.
func (r *treeReader) branchAfter(t *tomlfile.Table, after string) *branch {
	if len(r.branches) == 0 {
		return nil
	}
	words := tomlfile.MoveWords(after)
	var found []*branch
	for _, b := range r.branches {
		if !b.endsWith(words) {
			continue
		}
		if len(b.line) == len(words) {
			return b
		}
		found = append(found, b)
	}
	switch len(found) {
	case 0:
		t.Report("after", Fault{Code: tomlfile.NoSuchLine, Value: after})
	case 1:
		return found[0]
	default:
		t.Report("after", Fault{Code: tomlfile.UnclearLine, Value: after})
	}
	return nil
}
