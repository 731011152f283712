package pages

import "ficheall/internal/learn/study"

// judgingPage is shown while a game waits to be judged.
type judgingPage struct {
	Chrome
	Title string
	// Ahead is how many games come first.
	Ahead int
	Leave link
}

// judged shows a page of a game's review. Until the game is judged it shows a page that asks
// again every second, so no request ever waits for the judging.
func (v *visit) judged(past study.PastGame, leave link, show func(*study.Review) (Page, error)) (Page, error) {
	if v.lookedAt != nil && v.lookedAt.IsOf(past) {
		return show(v.lookedAt)
	}
	judged, ahead := v.site.reviewer.Ask(v.learner(), past)
	if judged != nil {
		v.lookedAt = judged
		return show(judged)
	}
	return v.page("judging.html", judgingPage{v.chrome, past.Title(v.Presenter), ahead, leave})
}

// ForgetReview lets go of the latest review, which may hold pupils' names. It is made again if it is asked for.
func (s *Seat) ForgetReview() { s.lookedAt = nil }

// HoldReviews is [study.Reviewer.Hold], for a site that has one thread.
func (s *Site) HoldReviews() (release func()) { return s.reviewer.Hold() }
