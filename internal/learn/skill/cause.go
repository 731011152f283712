package skill

import (
	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
)

// miss is the kind of a missed tactic, which is recorded in place of its cause where a lesson
// teaches that kind. No event has it as its code, so it has no message.
type miss string

// Records hold these texts.
const (
	missesFork      miss = "misses-fork"
	missesPin       miss = "misses-pin"
	missesSkewer    miss = "misses-skewer"
	missesDiscovery miss = "misses-discovery"
	missesPromotion miss = "misses-promotion"
)

var missedWays = map[judge.Way]miss{
	judge.ByFork: missesFork, judge.ByPin: missesPin, judge.ByPinnedHit: missesPin, judge.BySkewer: missesSkewer,
	judge.ByDiscovery: missesDiscovery, judge.ByPromotion: missesPromotion,
}

// FaultOf returns what was the matter with a move that the judge faults. Its gap always has a lesson.
func FaultOf(j *judge.Judgement) Fault {
	fault := Fault{Code: exercise.Code(j.Cause), Piece: j.Before.At(j.Move.From()).Kind()}
	if j.Cause != judge.MissesTactic || j.Gain == nil {
		return fault
	}
	if kind, taught := missedWays[j.Gain.Way]; taught {
		fault.Code = exercise.Code(kind)
	}
	return fault
}
