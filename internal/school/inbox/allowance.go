package inbox

import (
	"sync"
	"time"

	"ficheall/internal/learn/profile"
)

const (
	// judgingTime is for one hand-in. No lesson of the course needs more than a few seconds.
	judgingTime = 30 * time.Second
	// pupilsTime is for all of one pupil's hand-ins that are taken at one go.
	pupilsTime = 2 * time.Minute
)

// allowance keeps a file with hundreds of one pupil's hand-ins from holding up the class. It is safe for concurrent use.
type allowance struct {
	each  time.Duration
	mutex sync.Mutex
	spent map[profile.ID]time.Duration
}

func newAllowance(each time.Duration) *allowance {
	return &allowance{each: each, spent: map[profile.ID]time.Duration{}}
}

// forNext is the time for judging a pupil's next hand-in.
func (a *allowance) forNext(pupil profile.ID) time.Duration {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.spent[pupil] > a.each {
		return 0
	}
	return judgingTime
}

func (a *allowance) charge(pupil profile.ID, since time.Time) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.spent[pupil] += time.Since(since)
}
