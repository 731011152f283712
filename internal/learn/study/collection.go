package study

import (
	"cmp"
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/storage"
	"ficheall/locales"
	"ficheall/rules"
)

// Collection is a learner's badges and personal bests.
type Collection struct {
	progress.Tally
	library *library.Library
}

func (l *Learner) collection(record *progress.Record) Collection {
	kept, _ := l.keptTally()
	return Collection{kept.With(record.Tally(l.library)), l.library}
}

// Shelf words the collection.
func (c Collection) Shelf(p present.Presenter) present.Shelf {
	return present.Shelf{Earned: c.earned(p), ToCome: c.toCome(p), Bests: c.Bests()}
}

// earned words the badges that the learner has, with those for skills in the order of the course.
func (c Collection) earned(p present.Presenter) (badges []present.Badge) {
	for _, earned := range c.Badges() {
		badges = append(badges, wordBadge(p, c.library, earned))
	}
	course := c.library.Lessons()
	slices.SortStableFunc(badges, func(a, b present.Badge) int {
		return slices.Index(course, a.Lesson) - slices.Index(course, b.Lesson)
	})
	return badges
}

func (c Collection) toCome(p present.Presenter) (badges []present.Badge) {
	for _, next := range c.NextBadges() {
		badge := wordBadge(p, c.library, next)
		if soFar := c.Of(next.Measure); soFar > 0 {
			badge.SoFar = p.Say("reward.so-far", locales.Args{Number: soFar})
		}
		badges = append(badges, badge)
	}
	return badges
}

// Count says how many badges there are.
func (c Collection) Count(p present.Presenter) string {
	return p.Say("reward.badge-count", locales.Args{Number: len(c.Badges())})
}

func wordBadge(p present.Presenter, lib *library.Library, b progress.Badge) present.Badge {
	badge := present.Badge{Badge: b}
	if b.Kind == progress.ForSkill {
		badge.Lesson = lib.Lesson(b.Skill())
	}
	badge.Title = p.BadgeTitle(b, badge.Lesson)
	return badge
}

// keptTally returns what the learner has been told of. One who has nothing kept, such as a
// learner from an earlier release, starts from all that their work shows, and is not told of that.
func (l *Learner) keptTally() (tally progress.Tally, isKept bool) { return l.keptTallyWith(l.Games) }

// keptTallyWith asks for the games only if nothing is kept.
func (l *Learner) keptTallyWith(games func() []PastGame) (tally progress.Tally, isKept bool) {
	l.mutex.Lock()
	l.trouble = cmp.Or(l.followReplacement(), l.trouble)
	stored, err := l.store.Tally(l.who.ID)
	l.trouble = cmp.Or(err, l.trouble)
	tally = stored.With(l.unsaved.tally)
	l.mutex.Unlock()
	if len(tally) > 0 {
		return tally, true
	}
	return l.Record().Tally(l.library).With(tallyOf(games())), false
}

// tallyOfGames reads every game, so it is not for each answer.
func (l *Learner) tallyOfGames() progress.Tally { return tallyOf(l.Games()) }

// TallyShown is what work shows by itself, which is where a learner starts who has no tally kept.
func TallyShown(id profile.ID, record *progress.Record, games []game.Record, lib *library.Library) progress.Tally {
	player := &Learner{who: profile.Profile{ID: id}}
	var past []PastGame
	for _, played := range games {
		past = append(past, PastGame{kept: player.asKept(played)})
	}
	return record.Tally(lib).With(tallyOf(past))
}

func tallyOf(games []PastGame) progress.Tally {
	tally := progress.Tally{}
	for _, past := range games {
		played := past.kept
		if played.Result.Outcome == game.Unfinished || played.Mini.IsSet() {
			continue
		}
		tally[progress.WholeGames]++
		if !played.isWon() {
			continue
		}
		tally[progress.FirstWin] = 1
		if played.Result.Reason == game.Reason(rules.Checkmate) {
			tally[progress.FirstMate] = 1
		}
		if _, isComputer := played.Computer(); isComputer && played.Start.Board() == new(rules.Start()).Board() {
			tally[progress.FirstWholeWin] = 1
		}
	}
	return tally
}

func (k *keptGame) isWon() bool {
	return k.Result.Outcome == game.WinFor(k.side)
}

func (l *Learner) keepTally(tally progress.Tally) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.unsaved.tally = l.unsaved.tally.With(tally)
	// If the answer could not be saved, this waits with it, and the learner does not wait twice.
	if len(l.unsaved.attempts)+len(l.unsaved.games) == 0 {
		l.save()
	}
}

func (u *unsaved) saveTally(s storage.Saver, id profile.ID) error {
	if len(u.tally) == 0 {
		return nil
	}
	err := s.RaiseTally(id, u.tally)
	if err == nil {
		u.tally = nil
	}
	return err
}
