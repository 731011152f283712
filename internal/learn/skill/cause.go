package skill

import (
	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
)

// A missed tactic is recorded by its kind where a lesson teaches that. Records hold these texts.
const (
	missesFork      exercise.Code = "misses-fork"
	missesPin       exercise.Code = "misses-pin"
	missesSkewer    exercise.Code = "misses-skewer"
	missesDiscovery exercise.Code = "misses-discovery"
	missesPromotion exercise.Code = "misses-promotion"
)

var missedWays = map[judge.Way]exercise.Code{
	judge.ByFork: missesFork, judge.ByPin: missesPin, judge.ByPinnedHit: missesPin, judge.BySkewer: missesSkewer,
	judge.ByDiscovery: missesDiscovery, judge.ByPromotion: missesPromotion,
}

// FaultOf returns what was the matter with a move that the judge faults. Its skill always has a lesson.
func FaultOf(j *judge.Judgement) Fault {
	fault := Fault{Code: exercise.Code(j.Cause), Piece: j.Before.At(j.Move.From()).Kind()}
	if j.Cause != judge.MissesTactic || j.Gain == nil {
		return fault
	}
	if code, taught := missedWays[j.Gain.Way]; taught {
		fault.Code = code
	}
	return fault
}
