package tui

import (
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/locales"
)

// follow keeps what a menu shows of home up to date.
func (m *model) follow(u *menu, home *study.Home) *menu {
	u.refresh = func() { fetch(m, m.Learner.Home, func(fresh study.Home) { *home = fresh }) }
	return u
}

func (m *model) openHome() {
	home := m.Learner.Home()
	m.noteLearner()
	u := m.follow(m.newMenu(func() listing {
		l := listing{title: m.Text("home.title"), picture: m.parade, entries: m.homeEntries(&home, home.Menus().Front), asideShare: 44}
		if home.Trouble != nil {
			l.intro = []string{study.Explain(m.Presenter, home.Trouble)}
		}
		if absent := home.AbsentWork(m.Presenter); absent != "" {
			l.intro = append(l.intro, absent)
		}
		if m.Notices != nil {
			l.intro = append(l.intro, m.Notices(m.Presenter)...)
		}
		l.aside = func(width int) []string {
			return slices.Concat(m.totals(&home.Overview, width), []string{""}, m.whereabouts(&home.Overview, width))
		}
		return l
	}), &home)
	u.keepsLanguage, m.homeLanguage = true, m.Language()
	m.push(u)
}

// openBehindHome shows one of the menus that home leads to.
func (m *model) openBehindHome(home *study.Home, title locales.ID, pick func(study.Menus) []study.Offer) {
	m.push(m.follow(m.newMenu(func() listing {
		return listing{title: m.Text(title), picture: m.parade, entries: m.homeEntries(home, pick(home.Menus()))}
	}), home))
}

func (m *model) homeEntries(home *study.Home, offers []study.Offer) (entries []entry) {
	ways := map[study.Destination]func(){
		study.ToWork: func() {
			m.openBehindHome(home, "web.set-work", func(all study.Menus) []study.Offer { return all.Work })
		},
		study.ToMore: func() {
			m.openBehindHome(home, "home.more", func(all study.Menus) []study.Offer { return all.More })
		},
		study.ToPracticeMenu: func() { fetch(m, m.Learner.PracticeMenu, m.openPractice) },
		study.ToCourse:       func() { m.push(m.course(*home)) },
		study.ToGame:         func() { m.openGames(func(*study.Game) {}) },
		study.ToGlossary:     m.openGlossary,
		study.ToProgress: func() {
			shown := *home
			fetch(m, shown.Collection, func(c study.Collection) { m.openProgress(shown.Overview, c) })
		},
		study.ToSettings:    m.openSettings,
		study.ToSomeoneElse: m.openWho,
	}
	if m.Classroom != nil {
		ways[study.ToClassroom] = m.openClassroom
	}
	for _, offer := range offers {
		if offer.IsRun() {
			ways[offer.To] = func() { m.take(offer, m.push) }
		}
		if do := ways[offer.To]; do != nil {
			entries = append(entries, entry{label: offer.Label(m.Presenter), do: do})
		}
	}
	return entries
}

func (m *model) keepLanguage() {
	learner, language, given := m.Learner, m.Language(), m.Given
	m.homeLanguage = language
	fetch(m, func() present.Presenter { return learner.ChooseLanguage(language, given) }, func(p present.Presenter) { m.Letters = p.Letters })
}

// take starts an offer that is a run, and gives its page to show.
func (m *model) take(offer study.Offer, show func(page)) {
	learner, notation := m.Learner, m.Notation()
	m.startRun(func() (study.Run, error) { return learner.Start(offer, notation) }, show)
}

func (m *model) startRun(start func() (study.Run, error), show func(page)) {
	var run study.Run
	var err error
	m.inBackground(func() { run, err = start() }, func() {
		if err != nil {
			m.tellOfError(err)
		} else {
			show(m.sit(run))
		}
	})
}

func (m *model) openPractice(offers []study.Offer) {
	learner := m.Learner
	u := m.newMenu(func() listing {
		l := listing{title: m.Text("home.practice"), picture: m.parade}
		for _, worded := range study.PracticeEntries(m.Presenter, offers) {
			offer := worded.Offer
			e := entry{heading: worded.Heading, label: worded.Label, do: func() { m.take(offer, m.push) }}
			if offer.To == study.ToSkills {
				e.do = func() { fetch(m, learner.SkillsMenu, m.openSkills) }
			}
			if offer.To == study.ToDaily {
				e.after = m.style(0).Stars(offer.Daily.Stars)
			}
			l.entries = append(l.entries, e)
		}
		return l
	})
	u.refresh = func() { fetch(m, learner.PracticeMenu, func(fresh []study.Offer) { offers = fresh }) }
	m.push(u)
}
