package pages

import (
	"maps"
	"strconv"

	"ficheall/internal/learn/study"
)

// stride has the addresses that a walk's buttons lead to. One that would lead nowhere is "".
type stride struct{ First, Back, Next, Last string }

// walkStage shows a walk where the request's address puts it: after so many plies as `at` says, and
// turned round if it has `flip`. A walk keeps no state, so it needs no turn.
func (v *visit) walkStage(walk *study.Walk) *stage {
	isFlipped := v.query.Has("flip")
	at, _ := strconv.Atoi(v.query.Get("at")) // what is no number is the start
	walk.Step(at)
	if isFlipped {
		walk.Flip()
	}
	at = walk.Played()
	s := v.gameStage(walk, walk.Screen(v.Presenter), v.walkURL(at, isFlipped), "")
	s.Class, s.Flip, s.Stride = ofWalk, v.walkURL(at, !isFlipped), &stride{}
	if at > 0 {
		s.Stride.First, s.Stride.Back = v.walkURL(0, isFlipped), v.walkURL(at-1, isFlipped)
	}
	if !walk.IsAtEnd() {
		s.Stride.Next, s.Stride.Last = v.walkURL(at+1, isFlipped), v.walkURL(walk.Length(), isFlipped)
	}
	return s
}

// walkURL keeps whatever else the request's address has.
func (v *visit) walkURL(at int, isFlipped bool) string {
	query := maps.Clone(v.query)
	query.Set("at", strconv.Itoa(at))
	query.Del("flip")
	if isFlipped {
		query.Set("flip", "1")
	}
	return v.request.URL.EscapedPath() + "?" + query.Encode()
}
