package roster

import (
	"time"

	"ficheall/internal/learn/profile"
)

// Contents is what a backup holds.
type Contents struct {
	Classes []Class
	// Learners are all of them, in a class or not.
	Learners []profile.Profile
	// LastAnswer is zero if there is none.
	LastAnswer time.Time
}
