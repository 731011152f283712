// Package homework is the link that sets work and the hand-in that brings it back, and the
// child's side of both. The teacher's side is package inbox.
package homework

// Problem is what is the matter with a link, a hand-in or a card's code.
type Problem string

// The problems.
const (
	ErrNoLink   Problem = "no-link"
	ErrNoHandIn Problem = "no-hand-in"
	// ErrIsLink is a link where a hand-in was wanted, and ErrIsHandIn the opposite.
	ErrIsLink    Problem = "is-link"
	ErrIsHandIn  Problem = "is-hand-in"
	ErrCutOff    Problem = "cut-off"
	ErrDamaged   Problem = "damaged"
	ErrOversized Problem = "oversized"
	ErrNewer     Problem = "newer"
	// ErrOtherTeacher is a sound hand-in that none of the keys opens.
	ErrOtherTeacher Problem = "other-teacher"

	ErrBadCode Problem = "bad-code"
	// ErrNoCode is a hand-in that was asked for before the card's code was typed.
	ErrNoCode Problem = "no-code"
	// ErrNoHomework is a teacher from whom the learner has no work.
	ErrNoHomework Problem = "no-homework"
)

func (p Problem) Error() string { return "homework: " + string(p) }
