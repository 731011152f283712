package sheet

import (
	"context"
	"strconv"
	"strings"
	"sync"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/deadline"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

// patience bounds the search for one answer. Only an unchecked pack can need it.
const patience = time.Minute

// HasKey reports whether anything in the job has answers.
func (j *Job) HasKey() bool {
	return j.order.Lesson != nil && j.order.Lesson.Exercises() > 0 || j.drill != nil || j.dealt != nil || j.week != nil
}

// Key makes the PDF of every right answer, for a job that has one.
func (j *Job) Key(ctx context.Context) ([]byte, error) {
	d := newDocument(j.voices, j.inline(keyTitle(j.subject)))
	if j.order.Lesson != nil {
		d.lessonKey(ctx, j.order.Lesson)
	}
	if j.drill != nil {
		d.lessonKey(ctx, j.drill)
	}
	s := &solver{Presenter: j.voices[0], prover: puzzles.NewProver(), solved: map[*puzzles.Puzzle]solution{}}
	if j.dealt != nil {
		d.puzzleKey(ctx, s, j.dealt, j.recipients)
	}
	if j.week != nil {
		d.puzzleKey(ctx, s, []puzzleSet{*j.week}, []recipient{{}})
	}
	if err := deadline.Err(ctx); err != nil {
		return nil, err
	}
	return d.bytes()
}

func keyTitle(subject func(present.Presenter) string) func(present.Presenter) string {
	return func(p present.Presenter) string { return p.Say("sheet.key.title", locales.Args{Title: subject(p)}) }
}

func (d *document) beginKey(subject func(present.Presenter) string, emblem rules.Piece, note locales.ID) {
	d.begin(d.inline(keyTitle(subject)), LetterKey(d.voices[0].Letters))
	d.flow(stack(d.title(keyTitle(subject), emblem), gap(1), d.stacked(setting{width: textWidth, size: 9}, setting.plain, message(note)), gap(3)))
}

// lessonKey draws each answer as the pupil would, for a teacher who does not read notation.
func (d *document) lessonKey(ctx context.Context, lesson *lessons.Lesson) {
	const side = 36.0
	d.beginKey(titleOf(lesson), present.Emblem(lesson), "sheet.key.lesson")
	number := 0
	for i := range lesson.Steps {
		e := exercise.New(&lesson.Steps[i], d.voices[0].Notation())
		if e.IsReading() {
			continue
		}
		number++
		searching, stop := context.WithTimeout(ctx, patience)
		right := sync.OnceValue(func() []exercise.Input { return e.RightAnswers(searching) })
		s := setting{width: textWidth - badgeWidth, size: 10}
		var picture block
		if board := paperBoard(d.voices[0], e); board != nil {
			drawAnswer(searching, e, right, board)
			picture, s = diagram(board, side), s.narrower(side+edge+gutter)
		}
		small := setting{width: s.width, size: 9}
		words := stack(
			gap(1), d.stacked(small, setting.markdown, func(p present.Presenter) string { return screenOf(p, e).Text }),
			gap(2), d.stacked(s.in(bold), setting.phrase, func(p present.Presenter) string { return answers(searching, p, e, right) }),
			gap(2), d.stacked(small, setting.markdown, func(p present.Presenter) string { return remark(p, e) }),
		)
		stop()
		if e.Letters() != d.voices[0].Letters { // the step teaches the other letters, so the footer would mislead
			words = stack(words, gap(2), small.plain(LetterKey(e.Letters())))
		}
		d.together(row(picture, side, words.hanging(badge(number), badgeWidth)))
	}
}

func answers(ctx context.Context, p present.Presenter, e *exercise.Exercise, right func() []exercise.Input) string {
	if e.Traits().Key == exercise.AnyWin {
		return p.Text("sheet.key.play")
	}
	return p.AnswersFrom(ctx, e, right)
}

// remark is what else helps with the marking.
func remark(p present.Presenter, e *exercise.Exercise) string {
	p.Letters = e.Letters()
	switch e.Traits().Key {
	case exercise.AnyWin:
		return p.Authored(e.Step().Hint)
	case exercise.ShortestRoute:
		return p.Text("sheet.key.route")
	case exercise.CommentedMoves:
		return comments(p, e)
	case exercise.WrittenMove:
		return p.Text("sheet.key.write")
	default:
		return p.Authored(e.Step().Done)
	}
}

func drawAnswer(ctx context.Context, e *exercise.Exercise, right func() []exercise.Input, board *present.Board) {
	var inputs []exercise.Input
	switch e.Traits().Key {
	case exercise.Placements:
		for _, placed := range e.Step().Place {
			board.Pieces[placed.Square] = placed.Piece
			inputs = append(inputs, exercise.Picked(placed.Square))
		}
	case exercise.ShortestRoute:
		inputs, _, _ = e.Solution(ctx) // the words say so if there is none
	case exercise.EveryAnswer, exercise.CommentedMoves:
		inputs = right()
	default:
		return // the words give it
	}
	board.Arrows = nil
	for _, in := range inputs {
		if in.Action == exercise.Pick {
			board.Marks[in.Square] |= present.Found
		} else {
			board.Arrows = append(board.Arrows, present.Arrow{From: in.Move.From(), To: in.Move.To()})
		}
	}
}

func (d *document) puzzleKey(ctx context.Context, s *solver, sets []puzzleSet, recipients []recipient) {
	d.beginKey(sets[0].title, rules.NoPiece, "sheet.key.puzzles")
	for i := range sets {
		set := &sets[i]
		heading := set.label(d.voices[0])
		if label := recipients[i].label; label != "" {
			heading = label + " · " + heading
		}
		b := stack(divider(thin), gap(1.5), setting{width: textWidth, size: 11, face: bold}.plain(heading), gap(1))
		for n, puzzle := range set.puzzles {
			if set.days != nil {
				b = stack(b, gap(3), setting{width: textWidth, size: 10}.plain(d.inline(set.caption(n))), gap(1))
			}
			b = append(b, d.keyLine(n+1, puzzle, s.solve(ctx, puzzle))...)
		}
		d.together(stack(b, gap(2.5)))
	}
}

func (v voices) keyLine(number int, puzzle *puzzles.Puzzle, found solution) block {
	const numberWidth, keysWidth, idWidth = 11.0, 52.0, 22.0
	var keys []string
	for _, m := range found.keys {
		keys = append(keys, puzzle.Position.SAN(m, v[0].Letters)+"\u00a0("+m.From().String()+"→"+m.To().String()+")")
	}
	if keys == nil {
		keys = v.all(message("ask.key.none"))
	}
	var rest string
	if len(found.line) > 1 {
		rest = v[0].Moves(&puzzle.Position, found.line)
	}
	if puzzlekind.IsBuiltInTactic(puzzle) { // a teacher may not see why a move is right
		rest = strings.TrimSpace(rest + " (" + v.inline(func(p present.Presenter) string { return p.ThemeName(puzzle.Themes[0]) }) + ")")
	}
	lineWidth := textWidth - numberWidth - keysWidth - idWidth
	columns := beside(keysWidth,
		setting{width: keysWidth - 2, size: 10, face: bold}.plain(strings.Join(keys, ", ")),
		beside(lineWidth, setting{width: lineWidth - 2, size: 10}.plain(rest), setting{width: idWidth, size: 8}.plain(puzzle.ID)),
	)
	return beside(numberWidth, setting{width: numberWidth, size: 10}.plain(strconv.Itoa(number)+"."), stack(columns, gap(0.5)))
}

// solution is every right first move, and one whole line.
type solution struct{ keys, line []rules.Move }

// solver remembers its answers, since many sheets may share a puzzle.
type solver struct {
	present.Presenter
	prover *puzzles.Prover
	solved map[*puzzles.Puzzle]solution
}

func (s *solver) solve(ctx context.Context, puzzle *puzzles.Puzzle) solution {
	found, known := s.solved[puzzle]
	if !known && deadline.Err(ctx) == nil {
		ctx, stop := context.WithTimeout(ctx, patience)
		defer stop()
		found = s.search(ctx, puzzle)
		if deadline.Err(ctx) != nil {
			found = solution{} // a part of the answers would mark a right one wrong
		}
		s.solved[puzzle] = found
	}
	return found
}

// search asks the prover alone where it can, which is far quicker than having
// every wrong move refuted.
func (s *solver) search(ctx context.Context, puzzle *puzzles.Puzzle) (found solution) {
	found.line = puzzle.Line
	if puzzlekind.IsBuiltInTactic(puzzle) { // the bank records every good move
		found.keys = []rules.Move{puzzle.Line[0]}
		for _, line := range puzzle.Also {
			found.keys = append(found.keys, line[0])
		}
		return found
	}
	if puzzlekind.Of(puzzle).IsMate() {
		found.line, _ = s.prover.Line(ctx, &puzzle.Position, puzzle.Mate)
		if shortest, err := s.prover.Solve(ctx, &puzzle.Position, puzzle.Mate); err == nil && shortest.Mate == puzzle.Mate {
			found.keys = shortest.Keys
			return found
		}
	}
	for _, in := range exercise.ForPuzzle(puzzle, s.Notation()).RightAnswers(ctx) {
		found.keys = append(found.keys, in.Move)
	}
	return found
}
