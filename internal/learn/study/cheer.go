package study

import (
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/locales"
)

// This file decides, for every front end, how much is made of a success.

// cheer is what the latest input earned.
type cheer struct {
	degree present.Degree
	badges []progress.Badge
	bests  []progress.Best
}

// celebrate saves a success, and adds to its cheer the badges and bests that it brings.
// The function that saves returns what the record will not show of the success.
func (l *Learner) celebrate(degree present.Degree, save func() progress.Tally) cheer {
	if l.isClass {
		save()
		return cheer{degree: degree}
	}
	before, wasKept := l.keptTally()
	return l.cheerSince(before, wasKept, degree, save())
}

// cheerSince takes the tally from before a success that has been saved.
func (l *Learner) cheerSince(before progress.Tally, wasKept bool, degree present.Degree, unrecorded progress.Tally) cheer {
	after := before.With(unrecorded).With(l.Record().Tally(l.library))
	if !wasKept || after.NeedsSaving(before) {
		l.keepTally(after)
	}
	c := cheer{degree: degree, badges: after.BadgesSince(before), bests: after.BestsSince(before)}
	switch {
	case len(c.firsts()) > 0:
		c.degree = present.Jubilant
	case len(c.badges) > 0:
		c.degree = present.Proud
	}
	return c
}

func (c cheer) firsts() []progress.Badge {
	return slices.DeleteFunc(slices.Clone(c.badges), func(b progress.Badge) bool { return b.Kind != progress.ForFirst })
}

func (c cheer) worded(p present.Presenter, lib *library.Library) present.Cheer {
	worded := present.Cheer{Degree: c.degree}
	if firsts := c.firsts(); len(firsts) > 0 {
		worded.Words = p.Text(locales.ID("reward.cheer." + string(firsts[len(firsts)-1].Measure)))
	} else if c.degree == present.Proud {
		worded.Words = p.Text("reward.cheer.proud")
	}
	for _, badge := range c.badges {
		worded.News = append(worded.News, p.Say("reward.new-badge", locales.Args{Title: wordBadge(p, lib, badge).Title}))
	}
	for _, best := range c.bests {
		worded.News = append(worded.News, p.Say("reward.new-best", locales.Args{Title: p.BestTitle(best)}))
	}
	return worded
}

func (s *series) hasJustSolved() bool {
	return slices.ContainsFunc(s.events, func(ev exercise.Event) bool { return ev.Kind == exercise.Solved })
}

// celebrateSolving takes the function that saves the solving input.
func (s *series) celebrateSolving(save func()) cheer {
	isMate := slices.ContainsFunc(s.events, func(ev exercise.Event) bool { return ev.Code == exercise.Checkmated })
	hasMoved := slices.ContainsFunc(s.events, func(ev exercise.Event) bool { return ev.Kind == exercise.Played })
	degree, unrecorded := present.Quiet, progress.Tally{}
	switch {
	case isMate:
		degree, unrecorded[progress.FirstMate] = present.Proud, 1
	case exercise.IsToBeWon(s.exercise.Step()):
		degree = present.Proud
	case hasMoved:
		degree = present.Pleased
	}
	return s.learner.celebrate(degree, func() progress.Tally {
		save()
		return unrecorded
	})
}

// celebrateEnd saves a game that has just ended. A friend's win is cheered too, since both are at the screen.
func (g *Game) celebrateEnd() cheer {
	played := g.Played().Record()
	_, isAgainstComputer := played.Computer()
	degree := present.Proud
	if played.Result.Outcome == game.Drawn || isAgainstComputer && computerWon(played) {
		degree = present.Quiet
	}
	return g.learner.celebrate(degree, func() progress.Tally {
		g.save()
		return g.learner.tallyOfGames()
	})
}
