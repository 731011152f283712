package exercise

import (
	"context"
	"slices"

	"ficheall/internal/chess/judge"
	"ficheall/lessons"
	"ficheall/rules"
)

// treeTask is a step that states its own answers. The author has the last word on a move
// that is listed, unless it mates. Any other move is held to the author's first right one.
type treeTask struct{ step *lessons.Step }

func newTreeTask(step *lessons.Step) task { return moving{treeTask{step}} }

// made returns both sides' moves since the step began.
func (t treeTask) made(at *track) []rules.Move { return at.now.game.Moves()[len(t.step.Before):] }

// find returns the first answer that passes a test, or nil.
func (t treeTask) find(test func(*lessons.Answer) bool) *lessons.Answer {
	for i := range t.step.Answers {
		if test(&t.step.Answers[i]) {
			return &t.step.Answers[i]
		}
	}
	return nil
}

func (t treeTask) listed(line []rules.Move, m rules.Move) *lessons.Answer {
	return t.find(func(a *lessons.Answer) bool { return a.Move == m && slices.Equal(a.After, line) })
}

func (t treeTask) firstRight(line []rules.Move) *lessons.Answer {
	return t.find(func(a *lessons.Answer) bool { return a.Right && slices.Equal(a.After, line) })
}

// leadingTo returns the answer that ends a line, or nil at the start.
func (t treeTask) leadingTo(line []rules.Move) *lessons.Answer {
	return t.find(func(a *lessons.Answer) bool { return a.Right && slices.Equal(a.Line(), line) })
}

// MainLine returns a tree step's first right answers from the end of a line on, with their replies.
func MainLine(step *lessons.Step, line []rules.Move) []rules.Move {
	t, start := treeTask{step}, len(line)
	for answer := t.firstRight(line); answer != nil; answer = t.firstRight(line) {
		line = answer.Line()
	}
	return line[start:]
}

// show puts the last answer's words, arrows and marks in place of the step's, which were for its first move.
func (t treeTask) show(at *track, s *State) {
	if at.now.moves == 0 {
		return
	}
	s.Marks = 0
	asking := t.leadingTo(t.made(at))
	if asking != nil {
		s.Arrows, s.Marks = asking.Arrows, asking.Marks
	}
	if asking != nil && at.now.solved {
		asking = t.leadingTo(asking.After)
	}
	if asking != nil && asking.Then != (lessons.Text{}) {
		s.Text = asking.Then
	}
}

func treeHint(_ context.Context, step *lessons.Step, at *track) (Event, bool) {
	t := treeTask{step}
	last := t.leadingTo(t.made(at))
	if last == nil || last.Hint == (lessons.Text{}) {
		return Event{}, false
	}
	return authored(Hinted, last.Hint), true
}

func (t treeTask) best(_ context.Context, at *track) (rules.Move, error) {
	if answer := t.firstRight(t.made(at)); answer != nil {
		return answer.Move, nil
	}
	return rules.NoMove, ErrUnsolvable
}

// likelyMoves holds every move that would be accepted.
func (t treeTask) likelyMoves(_ context.Context, at *track) []rules.Move {
	return slices.DeleteFunc(at.position().Moves(), func(m rules.Move) bool {
		answer := t.listed(t.made(at), m)
		return (answer == nil || !answer.Right) && !attempted(at.now.game, m).after.IsCheckmate()
	})
}

func (t treeTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	answer := t.listed(t.made(at), m)
	switch {
	case answer != nil && answer.Right:
		return t.follow(at, answer)
	case attempted(at.now.game, m).after.IsCheckmate():
		return at.finish(at.play(m), at.checkmated())
	case answer != nil:
		return t.refuse(ctx, at, answer)
	}
	return []Event{t.weigh(ctx, at, m)}
}

// comment is nothing where the author said nothing.
func comment(kind Kind, text lessons.Text) []Event {
	if text == (lessons.Text{}) {
		return nil
	}
	return []Event{authored(kind, text)}
}

func (t treeTask) follow(at *track, answer *lessons.Answer) []Event {
	events := append([]Event{at.play(answer.Move)}, comment(Right, answer.Why)...)
	hasMated := at.position().IsCheckmate()
	if answer.Reply != rules.NoMove {
		events = append(events, at.reply(answer.Reply))
	}
	goesOn := t.firstRight(answer.Line()) != nil
	switch {
	case goesOn && answer.Why == (lessons.Text{}):
		return append(events, NewEvent(Right, KeepGoing))
	case goesOn:
		return events
	}
	events = append(events, comment(Noted, answer.Then)...)
	if hasMated {
		return at.finish(append(events, at.checkmated())...)
	}
	return at.finish(append(events, NewEvent(Solved, WellDone))...)
}

// refuse gives the author's reasons against a move, or the judge's where the author gave none.
func (t treeTask) refuse(ctx context.Context, at *track, answer *lessons.Answer) []Event {
	a := attempted(at.now.game, answer.Move)
	shown := a.wrong(Authored)
	var earlier []Event
	switch {
	case answer.Reply != rules.NoMove:
		earlier, shown = comment(Wrong, answer.Why), a.punishedBy(answer.Reply)
	case answer.Why != (lessons.Text{}):
		shown.Text = answer.Why
	default:
		shown = t.weigh(ctx, at, answer.Move)
		if shown.Kind != Wrong {
			shown = a.wrong(NotBest)
		}
	}
	shown.Arrows, shown.Squares = answer.Arrows, answer.Marks
	return slices.Concat(earlier, []Event{shown}, comment(Noted, answer.Then))
}

func (a attemptedMove) punishedBy(reply rules.Move) Event {
	code := Defended
	switch end := a.after.Play(reply); {
	case end.IsCheckmate():
		code = WouldBeMated
	case a.after.Captured(reply) != rules.NoSquare:
		code = WouldBeTaken
	}
	return a.wrong(code).answeredBy(code, reply)
}

// weigh never lets a move stand, since the author's words and replies are for other moves.
// One that is as good as the author's costs nothing, however many are tried.
func (t treeTask) weigh(ctx context.Context, at *track, m rules.Move) Event {
	j, short, err := Shortfall(ctx, at.now.game, m, MainLine(t.step, t.made(at)))
	switch {
	case err != nil:
		return NewEvent(Noted, Undecided)
	case j.Verdict != judge.Good:
		return Poor(Wrong, &j)
	case short > asGoodLoss:
		return fallsShort(at.position(), m, short)
	}
	return moveEvent(Noted, NoMistake, at.position(), m)
}

func answersPart(s *lessons.Step) string {
	var lines []string
	for i := range s.Answers {
		if answer := &s.Answers[i]; answer.Right {
			lines = append(lines, field("line", true, answer.Line()))
		}
	}
	slices.Sort(lines)
	return field("answers", len(lines) > 0, lines)
}
