package importer

import (
	"context"
	"slices"
	"strings"

	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// movesPerStep is how many of the learner's moves one step asks for. A longer line goes on in the next.
const movesPerStep = 20

// chapter is one game of the file on its way to being steps.
type chapter struct {
	ctx     context.Context
	learner rules.Color
	// isGamebook is set for Lichess's interactive lesson, in which a side line is a wrong answer.
	isGamebook bool

	steps    []stepDraft
	problems []Problem
	// isFaulty is set if the lesson lacks something through a fault in the file, or for want of room.
	isFaulty bool
}

// scene is where a step starts.
type scene struct {
	// lead, unless it is nil, is played from start before the learner is asked anything.
	start   rules.Position
	lead    *node
	choices []*node
	words   lessons.Text
	drawing pgn.Drawing
}

func readChapter(ctx context.Context, game *pgn.Game, fault *pgn.Error, title string) *chapter {
	c := &chapter{ctx: ctx, isGamebook: strings.EqualFold(game.Tag("ChapterMode"), "gamebook")}
	switch {
	case fault == nil:
	case fault.Code == pgn.BadMove || fault.Code == pgn.WrongSide:
		c.cutShort(fault)
	default:
		c.fail(ProblemOf(fault))
		return c
	}
	line := annotate(game.Start, game.Moves)
	c.chooseLearner(game, &line)
	choices := c.grow(&line)
	hasBoard := len(choices) > 0 || game.Tag("FEN") != "" || game.Drawing.Marks != 0 || len(game.Drawing.Arrows) > 0
	if !hasBoard && game.Comment == "" {
		c.note(EmptyChapter, "")
		return c
	}
	pages := c.pagesOf(title, game.Comment)
	last := len(pages) - 1
	for _, page := range pages[:last] {
		c.addSteps(scene{start: game.Start, words: page, drawing: game.Drawing})
	}
	c.addSteps(scene{start: game.Start, choices: choices, words: pages[last], drawing: game.Drawing})
	for i := range c.steps {
		c.steps[i].hasBoard = hasBoard
	}
	return c
}

func (c *chapter) note(code Code, move string) {
	c.problems = append(c.problems, Problem{Code: code, Text: move, Side: c.learner, Kept: true})
}

func (c *chapter) fail(problem Problem) {
	c.problems, c.isFaulty = append(c.problems, problem), true
}

// cutShort reports a bad move, up to which its line is kept.
func (c *chapter) cutShort(fault *pgn.Error) {
	problem := ProblemOf(fault)
	problem.Kept = true
	c.fail(problem)
}

// chooseLearner takes the side at the bottom of the author's board, unless that side has no move or is mated.
func (c *chapter) chooseLearner(game *pgn.Game, line *annotated) {
	c.learner = game.Start.Turn()
	if winner, isDecided := winners[game.Tag("Result")]; isDecided && len(line.plies) > 0 {
		c.learner = winner
	}
	bottom, isOriented := sideNames[strings.ToLower(game.Tag("Orientation"))]
	if isOriented {
		c.learner = bottom
	}
	hasMove := slices.ContainsFunc(line.plies, func(p ply) bool { return p.mover() == c.learner })
	if len(line.plies) == 0 || hasMove && !line.isMateBy(c.learner.Other()) {
		return
	}
	c.learner = c.learner.Other()
	if isOriented {
		c.note(OtherLearner, "")
	}
}

// addSteps makes a step of a scene, and then more of the lines that one step cannot hold.
func (c *chapter) addSteps(s scene) {
	if len(c.steps) > mostSteps || c.ctx.Err() != nil {
		return
	}
	if len(s.choices) > 0 && s.choices[0].mover() != c.learner {
		c.addSteps(c.sceneAfter(s.choices[0], s.words, s.drawing))
		c.addEach(c.otherReplies(s.choices))
		return
	}
	step := stepDraft{scene: s, view: c.learner, hasBoard: true}
	step.drawing = c.fewEnough(s.drawing, s.lead)
	later := c.addAnswers(&step, nil, s.choices)
	switch {
	case len(step.answers) > 0:
		step.words = paragraphs(s.words, said("study.first-move", ""))
	case s.words == (lessons.Text{}):
		step.words = said("study.look", "")
	}
	c.steps = append(c.steps, step)
	c.addEach(later)
}

func (c *chapter) addEach(scenes []scene) {
	for _, s := range scenes {
		c.addSteps(s)
	}
}

func (c *chapter) sceneAfter(n *node, words lessons.Text, drawing pgn.Drawing) scene {
	return scene{start: n.before, lead: n, choices: n.next, words: paragraphs(words, c.comment(n)), drawing: overlaid(drawing, n.Drawing)}
}

// otherReplies gives a scene to each of the opponent's side lines, since a step has one reply to a move.
func (c *chapter) otherReplies(replies []*node) (scenes []scene) {
	for _, n := range replies[1:] {
		if len(n.next) == 0 && n.Comment == "" {
			c.note(LineLeftOut, n.label())
			continue
		}
		scenes = append(scenes, c.sceneAfter(n, said("study.other-reply", n.label()), pgn.Drawing{}))
	}
	return scenes
}

// addAnswers gives a step the learner's moves after a line, and all that follows them. It returns what needs steps of its own.
func (c *chapter) addAnswers(step *stepDraft, line []string, choices []*node) (later []scene) {
	if len(choices) > tomlfile.MostAnswers {
		c.leaveOut(choices[tomlfile.MostAnswers:])
		choices = choices[:tomlfile.MostAnswers]
	}
	right, wrong := c.sortOut(choices)
	if len(right) == 0 {
		for _, n := range wrong {
			later = append(later, c.sceneAfterMistake(n))
		}
		return later
	}
	first := len(step.answers)
	for _, n := range right {
		step.answers = append(step.answers, &answerDraft{after: line, move: n.san(), isRight: true, why: c.comment(n)})
	}
	var resumed []scene
	for _, n := range wrong {
		// A game goes on after its mistakes, and so does the lesson.
		goesOn := n == choices[0] && len(n.following()) > 1
		step.answers = append(step.answers, c.wrongAnswer(line, n, goesOn))
		if goesOn {
			resumed = append(resumed, c.sceneAfterMistake(n))
		}
	}
	for i, n := range right {
		later = append(later, c.carryOn(step, step.answers[first+i], n)...)
	}
	return append(later, resumed...)
}

func (c *chapter) sceneAfterMistake(n *node) scene {
	return c.sceneAfter(n, said("study.after-mistake", n.label()), pgn.Drawing{})
}

// carryOn adds the reply to a right answer, and the answers after that.
func (c *chapter) carryOn(step *stepDraft, answer *answerDraft, n *node) (later []scene) {
	answer.drawing = c.fewEnough(n.Drawing, n)
	if len(n.next) == 0 {
		return nil
	}
	reply, choices := n.next[0], n.next[0].next
	hasReply := reply.mover() != c.learner // a side with no move passes on a teaching board
	if !hasReply {
		choices = n.next
	}
	isFull := len(answer.after) >= 2*(movesPerStep-1) || len(step.answers)+len(choices) > tomlfile.MostAnswers
	if isFull && len(choices) > 0 {
		return []scene{{start: reply.before, choices: n.next}}
	}
	line := append(slices.Clone(answer.after), answer.move)
	if hasReply {
		answer.reply, answer.then = reply.san(), c.comment(reply)
		answer.drawing = c.fewEnough(overlaid(answer.drawing, reply.Drawing), reply)
		line, later = append(line, answer.reply), c.otherReplies(n.next)
	}
	known := len(step.answers)
	later = append(later, c.addAnswers(step, line, choices)...)
	if len(step.answers) > known {
		answer.then = paragraphs(answer.then, said("study.next-move", ""))
	}
	return later
}

// wrongAnswer shows the reply to a mistake, and tells the rest of its line unless a later step plays it.
func (c *chapter) wrongAnswer(line []string, n *node, goesOn bool) *answerDraft {
	answer := &answerDraft{after: line, move: n.san(), why: c.comment(n), drawing: c.fewEnough(n.Drawing, n)}
	rest := n.following()
	if len(rest) == 0 || rest[0].mover() == c.learner {
		c.leaveOut(n.next)
		return answer
	}
	// The game's next move need not be what is wrong with this one, so the judge is left to say.
	if goesOn {
		return answer
	}
	answer.reply = rest[0].san()
	answer.drawing = c.fewEnough(overlaid(answer.drawing, rest[0].Drawing), n)
	answer.then = paragraphs(c.comment(rest[0]), c.told(rest))
	for _, passed := range append([]*node{n}, rest[:len(rest)-1]...) {
		c.leaveOut(passed.next[1:])
	}
	return answer
}

func (c *chapter) leaveOut(lines []*node) {
	for _, n := range lines {
		c.note(LineLeftOut, n.label())
	}
}

// fewEnough drops the arrows that a board has no room for. They belong to a move, or else to the start.
func (c *chapter) fewEnough(drawing pgn.Drawing, n *node) pgn.Drawing {
	var arrows [][2]rules.Square
	for _, arrow := range drawing.Arrows {
		if slices.Contains(arrows, arrow) {
			continue
		}
		if len(arrows) == tomlfile.MostArrows {
			c.note(ManyArrows, placeOf(n))
			break
		}
		arrows = append(arrows, arrow)
	}
	drawing.Arrows = arrows
	return drawing
}

// placeOf names a move, or the start of a chapter as move 0.
func placeOf(n *node) string {
	if n == nil {
		return "0."
	}
	return n.label()
}
