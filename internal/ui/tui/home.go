package tui

import (
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/locales"
)

// overview is a learner's progress, and why it is not being saved if it is not.
type overview struct {
	progress.Overview
	trouble error
}

func overviewOf(learner *study.Learner) overview {
	return overview{learner.Home(), learner.Trouble()}
}

// follow keeps an overview up to date for a menu.
func (m *model) follow(u *menu, o *overview) *menu {
	u.refresh = func() {
		learner := m.Learner
		fetch(m, func() overview { return overviewOf(learner) }, func(fresh overview) { *o = fresh })
	}
	return u
}

func (m *model) openHome() {
	o := overviewOf(m.Learner)
	m.noteLearner()
	home := m.follow(m.newMenu(func() listing {
		l := listing{title: m.Text("home.title"), picture: m.parade, entries: m.homeEntries(&o), asideShare: 44}
		if o.trouble != nil {
			l.intro = []string{study.StoreError(m.Presenter, o.trouble)}
		}
		l.aside = func(width int) []string { return m.totals(&o.Overview, width) }
		return l
	}), &o)
	home.keepsLanguage, m.homeLanguage = true, m.Language()
	m.push(home)
}

func (m *model) homeEntries(o *overview) (entries []entry) {
	ways := map[present.Destination]func(){
		present.ToDaily:       m.openDaily,
		present.ToCourse:      func() { m.push(m.course(*o)) },
		present.ToPractice:    m.practise,
		present.ToGame:        func() { m.openGames(func(*study.Game) {}) },
		present.ToGlossary:    m.openGlossary,
		present.ToProgress:    func() { m.openProgress(o.Overview) },
		present.ToSettings:    m.openSettings,
		present.ToSomeoneElse: m.openWho,
	}
	if m.Classroom != nil {
		ways[present.ToClassroom] = m.openClassroom
	}
	for _, offer := range m.HomeMenu(&o.Overview) {
		ways[present.ToLesson] = func() { m.take(offer.Lesson, m.push) }
		if do := ways[offer.To]; do != nil {
			entries = append(entries, entry{label: offer.Label, do: do})
		}
	}
	return entries
}

func (m *model) keepLanguage() {
	learner, language, given := m.Learner, m.Language(), m.Given
	m.homeLanguage = language
	fetch(m, func() present.Presenter { return learner.ChooseLanguage(language, given) }, func(p present.Presenter) { m.Letters = p.Letters })
}

// take starts a lesson, and gives its page to show.
func (m *model) take(lesson *lessons.Lesson, show func(page)) {
	learner, notation := m.Learner, m.Notation()
	fetch(m, func() *study.Run { return learner.Lesson(lesson, notation) }, func(run *study.Run) { show(m.sit(run)) })
}

func (m *model) practise() {
	learner, notation := m.Learner, m.Notation()
	fetch(m, func() *study.Run { return learner.Practice(library.Filter{Mate: library.AnyMate}, notation) }, func(run *study.Run) {
		m.push(m.sit(run))
	})
}

// daily is one of today's puzzles, and the stars earned at it.
type daily struct{ mate, stars int }

func (m *model) openDaily() {
	learner, day := m.Learner, m.Now()
	var levels [library.DailyLevels]daily
	read := func() (levels [library.DailyLevels]daily) {
		record := learner.Record()
		for i := range levels {
			if puzzle, err := library.Daily(i+1, day); err == nil {
				levels[i] = daily{puzzle.Mate, record.PuzzleStars(puzzle)}
			}
		}
		return levels
	}
	start := func(level int) {
		var run *study.Run
		var err error
		notation := m.Notation()
		m.work(func() { run, err = learner.Daily(level, day, notation) }, func() {
			if err != nil {
				m.tell(func(p present.Presenter) string { return p.FileError(err) })
			} else {
				m.push(m.sit(run))
			}
		})
	}
	u := m.newMenu(func() listing {
		l := listing{title: m.Say("puzzle.daily", locales.Args{Date: day}), picture: m.parade}
		for i, d := range levels {
			label := m.Say("screen.daily-level", locales.Args{Number: i + 1, Title: m.MateIn(d.mate)})
			l.entries = append(l.entries, entry{label: label, after: m.style(0).Stars(d.stars), do: func() { start(i + 1) }})
		}
		return l
	})
	u.refresh = func() { fetch(m, read, func(fresh [library.DailyLevels]daily) { levels = fresh }) }
	m.work(func() { levels = read() }, func() { m.push(u) })
}

// openGames offers the unfinished game and each opponent.
func (m *model) openGames(started func(*study.Game)) {
	learner, match := m.Learner, study.UsualMatch()
	left, unfinished := learner.Unfinished()
	play := func(match exercise.Match) func() {
		return func() {
			notation := m.Notation()
			fetch(m, func() *study.Game { return learner.Play(m.ctx, match, notation) }, func(game *study.Game) {
				started(game)
				m.push(m.sit(game))
			})
		}
	}
	u := m.newMenu(func() listing {
		l := listing{title: m.Text("play.menu"), picture: m.parade}
		if unfinished {
			l.entries = []entry{{label: m.Text("play.resume"), do: play(left)}}
		}
		for _, offered := range study.Opponents(match) {
			l.entries = append(l.entries, entry{label: m.GameTitle(&offered), do: play(offered)})
		}
		l.entries = append(l.entries,
			entry{label: m.Say("play.change-side", locales.Args{Side: match.Side}), do: func() { match.Side = match.Side.Other() }},
			entry{label: m.CoachLabel(match.Coach), do: func() { match.Coach = !match.Coach }},
		)
		return l
	})
	u.refresh = func() {
		// With the old seed, the computer would play the same game again.
		match.Seed, u.at = study.UsualMatch().Seed, 0
		left, unfinished = learner.Unfinished()
	}
	m.push(u)
}

// openClassroom serves the classroom until the teacher stops it or leaves the program.
func (m *model) openClassroom() {
	show := func() {
		running := m.classroom
		m.push(&reader{model: m,
			text: func(width int) (string, []string) {
				var lines []string
				for _, text := range append(running.Directions(m.Presenter), m.Text("screen.classroom.keep-open")) {
					lines = append(append(lines, m.plain(text, width)...), "")
				}
				return m.Text("screen.classroom.title"), lines
			},
			buttons: func() []button {
				return []button{{"F4", m.Text("screen.classroom.stop"), func() {
					m.classroom = nil
					m.work(running.Stop, m.back)
				}}}
			},
		})
	}
	if m.classroom != nil {
		show()
		return
	}
	var started Classroom
	var err error
	start, p := m.Classroom, m.Presenter
	m.work(func() { started, err = start(p) }, func() {
		if err != nil {
			m.tell(func(present.Presenter) string { return err.Error() })
			return
		}
		m.classroom = &started
		show()
	})
}
