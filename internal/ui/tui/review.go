package tui

import (
	"context"
	"strconv"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/locales"
)

// ChooseFrom lists games, and looks back at each that is chosen until the learner leaves.
func (s *Screen) ChooseFrom(ctx context.Context, title locales.ID, games []study.PastGame) error {
	return s.show(ctx, func(m *model) { m.openList(title, games) })
}

// LookBack shows a game's review until the learner leaves.
func (s *Screen) LookBack(ctx context.Context, review *study.Review) error {
	return s.show(ctx, func(m *model) { m.push(m.reviewPage(review)) })
}

func (m *model) openPastGames() {
	fetch(m, m.Learner.Games, func(games []study.PastGame) { m.openList("review.games", games) })
}

func (m *model) openList(title locales.ID, games []study.PastGame) {
	learner := m.Learner
	m.push(m.newMenu(func() listing {
		l, day := listing{title: m.Text(title)}, ""
		for _, past := range games {
			find := func(ctx context.Context) (*study.Review, error) { return learner.Review(ctx, past) }
			e := entry{label: past.Label(m.Presenter), do: func() { m.review(find, m.push) }}
			if its := past.Day(m.Presenter); its != day {
				day, e.heading = its, its
			}
			l.entries = append(l.entries, e)
		}
		return l
	}))
}

// review judges a game, and gives its page to show.
func (m *model) review(find func(context.Context) (*study.Review, error), show func(page)) {
	var review *study.Review
	var err error
	ctx := m.untilLeaving
	m.inBackground(func() { review, err = find(ctx) }, func() {
		if err == nil { // otherwise the program is ending
			show(m.reviewPage(review))
		}
	})
}

// reviewPage is the page after a game: who won, what was good, and what next.
func (m *model) reviewPage(review *study.Review) *menu {
	choices := review.Choices()
	u := m.newMenu(func() listing {
		l := listing{title: review.Title(m.Presenter), picture: m.parade, intro: review.Summary(m.Presenter)}
		for _, choice := range choices {
			l.entries = append(l.entries, entry{label: choice.Label(m.Presenter), do: func() { m.takeChoice(choice) }})
		}
		return l
	})
	u.refresh = func() { choices, u.at = review.Choices(), 0 }
	return u
}

func (m *model) takeChoice(choice study.Choice) {
	if choice.Start == nil {
		m.back()
		return
	}
	ctx, notation := m.ctx, m.Notation()
	fetch(m, func() study.Activity { return choice.Start(ctx, notation) }, func(activity study.Activity) {
		if _, isGame := activity.(*study.Game); isGame {
			m.replace(m.sit(activity))
		} else {
			m.push(m.sit(activity))
		}
	})
}

// steer obeys a key that moves through a walk, and reports whether it was one.
func (s *sitting) steer(keyName string) bool {
	switch keyName {
	case "left":
		s.walk.Step(-1)
	case "right":
		s.walk.Step(1)
	case "home":
		s.walk.ToStart()
	case "end":
		s.walk.ToEnd()
	default:
		return false
	}
	s.opened()
	return true
}

// obeyInWalk goes on or back by one move. Going on from the end leaves.
func (s *sitting) obeyInWalk(command present.Command) {
	switch {
	case command == present.Back:
		s.steer("left")
	case s.walk.IsAtEnd():
		s.back()
	default:
		s.steer("right")
	}
}

// goToMove takes a line that was typed in a walk.
func (s *sitting) goToMove(text string) {
	number, err := strconv.Atoi(strings.TrimRight(text, "."))
	switch {
	case err != nil:
		s.say("review.walk-keys")
	case s.walk.ToMove(number):
		s.opened()
	default:
		s.note = func() present.Remark {
			return present.Remark{Tone: exercise.Noted, Text: s.Say("replay.no-such-move", locales.Args{Number: number})}
		}
	}
}
