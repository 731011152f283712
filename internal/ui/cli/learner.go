package cli

import (
	"cmp"
	"errors"
	"os"
	"time"

	"ficheall/internal/learn/study"
	"ficheall/internal/store/sqlite"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/line"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

// openStore does no I/O, and Main closes what it returns.
func (a *app) openStore() (*sqlite.Store, error) {
	if a.store == nil {
		folder, err := sqlite.Folder(a.data)
		if err != nil {
			return nil, a.trouble("progress.no-folder", locales.Args{})
		}
		a.store = sqlite.Open(folder)
	}
	return a.store, nil
}

func (a *app) closeStore() {
	if a.store != nil {
		_ = a.store.Close() // all that was saved is in the log already
	}
}

// storeTrouble words an error of the store, and passes nil on.
func (a *app) storeTrouble(err error) error {
	if err == nil {
		return nil
	}
	return &failure{statusTrouble, study.StoreError(a.Presenter, err)}
}

// attended reports whether a person is there to be asked.
func (a *app) attended() bool { return !a.scripted && term.IsTerminal(a.in) && term.IsTerminal(a.out) }

// learner returns whom --user names, or else the usual learner, and whether a
// front end should ask who is there. A store that fails does not stop the lesson:
// the learner then carries a warning.
func (a *app) learner() (learner *study.Learner, ask bool, err error) {
	s, nowhere := a.openStore()
	if s == nil {
		a.warn(a.Say("progress.not-saved", locales.Args{Cause: nowhere.Error()}))
		return study.NewLearner(nil, sqlite.Learner{}, a.library, time.Now), false, nil
	}
	if a.user == "" {
		everyone, _ := s.Learners() // the learner meets the same trouble, and tells of it
		who, several := study.Usual(everyone)
		return study.NewLearner(s, who, a.library, time.Now), several && a.attended(), nil
	}
	who, err := s.FindOrAdd(a.user)
	if sqlite.ProblemOf(err) != "" {
		who.Name = textfile.OneLine(a.user)
	} else if err != nil {
		return nil, false, a.userTrouble(err)
	}
	return study.NewLearner(s, who, a.library, time.Now), false, nil
}

func (a *app) userTrouble(err error) error {
	if errors.Is(err, sqlite.ErrNoLearner) {
		return a.trouble("progress.unknown", locales.Args{Value: textfile.Excerpt(a.user)})
	}
	return a.storeTrouble(err)
}

// flagged is what the flags say of language, letters and board.
func (a *app) flagged() sqlite.Preferences {
	p := sqlite.Preferences{Language: languageCode(a.lang), Letters: languageCode(a.letters)}
	switch {
	case a.describe:
		p.BoardStyle = sqlite.BoardInWords
	case a.ascii:
		p.BoardStyle = sqlite.BoardASCII
	}
	return p
}

// given is what outranks a learner's own settings in this run.
func (a *app) given() sqlite.Preferences {
	p := a.flagged()
	p.Language = cmp.Or(p.Language, languageCode(os.Getenv("FICHEALL_LANG")))
	return p
}

func languageCode(name string) string {
	if language, ok := locales.Match(name); ok {
		return string(language)
	}
	return ""
}

// remember keeps the flags as a learner's settings. A script that names nobody
// changes nobody's.
func (a *app) remember(learner *study.Learner) {
	if a.user != "" || a.attended() {
		learner.Assume(a.flagged())
	}
}

// seat returns a console with its learner at it, and speaks as they like from then on.
func (a *app) seat() (*line.Console, error) {
	learner, ask, err := a.learner()
	if err != nil {
		return nil, err
	}
	c := a.console()
	c.Learner, c.Given = learner, a.given()
	if !ask {
		c.Become(learner)
	} else if !c.ChooseLearner() {
		return nil, errLeft
	}
	a.Presenter = c.Presenter
	return c, nil
}

// errLeft is leaving at the question of who is there, which is no failure.
var errLeft = &failure{}
