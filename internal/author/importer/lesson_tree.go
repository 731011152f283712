package importer

import (
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/author/check"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// node is a move of a chapter, with the moves that may follow it. The first of those is its own line's.
type node struct {
	ply
	next []*node
}

func (p *ply) san() string {
	if p.isNull() {
		return "--"
	}
	return p.before.SAN(p.Move.Move, rules.EnglishLetters)
}

// label is a move with its number, by which it can be found in the file.
func (p *ply) label() string {
	dots := ". "
	if p.mover() == rules.Black {
		dots = "... "
	}
	return strconv.Itoa(p.before.MoveNumber()) + dots + p.san()
}

func (n *node) mates() bool {
	after := n.before.Play(n.Move.Move)
	return after.IsCheckmate()
}

// following returns the nodes of a move's own line, after it.
func (n *node) following() (line []*node) {
	for ; len(n.next) > 0; n = n.next[0] {
		line = append(line, n.next[0])
	}
	return line
}

// line returns a move and the rest of its own line.
func (n *node) line() []rules.Move {
	moves := []rules.Move{n.Move.Move}
	for _, next := range n.following() {
		moves = append(moves, next.Move.Move)
	}
	return moves
}

// grow returns a line's first move and those that are given in its place.
func (c *chapter) grow(line *annotated) (choices []*node) {
	if len(line.plies) == 0 {
		return nil
	}
	first := &node{ply: line.plies[0]}
	if first.isNull() {
		c.note(NullMoveEnds, first.label())
	} else {
		choices = []*node{first}
	}
	for _, variation := range first.Variations {
		first.Comment = spaced(first.Comment, variation.After)
		choices = merge(choices, c.growSide(first.before, &variation))
	}
	if !first.isNull() {
		first.next = merge(c.grow(line.from(1)), first.next)
	}
	return choices
}

func (c *chapter) growSide(start rules.Position, variation *pgn.Variation) []*node {
	if variation.Err != nil {
		c.cutShort(variation.Err)
	}
	choices := c.grow(new(annotate(start, variation.Moves)))
	if len(choices) > 0 {
		first := choices[0]
		first.Comment, first.Drawing = spaced(variation.Comment, first.Comment), overlaid(variation.Drawing, first.Drawing)
	}
	return choices
}

// merge makes one of two lines that start with the same move.
func merge(choices, more []*node) []*node {
	for _, added := range more {
		i := slices.IndexFunc(choices, func(n *node) bool { return n.Move.Move == added.Move.Move })
		if i < 0 {
			choices = append(choices, added)
			continue
		}
		same := choices[i]
		same.Comment, same.Drawing = spaced(same.Comment, added.Comment), overlaid(same.Drawing, added.Drawing)
		same.NAGs, same.next = slices.Concat(same.NAGs, added.NAGs), merge(same.next, added.next)
	}
	return choices
}

func spaced(first, second string) string { return strings.TrimSpace(first + " " + second) }

func overlaid(first, second pgn.Drawing) pgn.Drawing {
	return pgn.Drawing{Arrows: slices.Concat(first.Arrows, second.Arrows), Marks: first.Marks | second.Marks}
}

func (n *node) isPraised() bool { return n.hasAny(goodMoveNAGs) && !n.isMistake() }

// sortOut parts the learner's moves in a position. The author's marks decide, and then the judge.
func (c *chapter) sortOut(choices []*node) (right, wrong []*node) {
	model := c.modelOf(choices)
	if model == nil {
		return nil, choices
	}
	right = []*node{model}
	for _, n := range choices {
		switch {
		case n == model:
		case n.mates(), n.isPraised(), !n.isMistake() && !c.isGamebook && c.isAsGood(n, model):
			right = append(right, n)
		default:
			wrong = append(wrong, n)
		}
	}
	return right, wrong
}

// modelOf returns the move that the author means the learner to find, or nil if all are marked as mistakes.
func (c *chapter) modelOf(choices []*node) *node {
	sound := slices.DeleteFunc(slices.Clone(choices), func(n *node) bool { return n.isMistake() && !n.mates() })
	if len(sound) == 0 {
		return nil
	}
	if i := slices.IndexFunc(sound, (*node).isPraised); i > 0 && !c.isAsGood(sound[0], sound[i]) {
		return sound[i]
	}
	return sound[0]
}

func (c *chapter) isAsGood(n, model *node) bool {
	return check.IsAsGood(c.ctx, rules.NewGame(n.before), n.Move.Move, model.line())
}
