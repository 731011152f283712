package server

import (
	"net/http"
	"time"

	"ficheall/internal/learn/present"
	"ficheall/internal/ui/pages"
)

// timerView is the room's timer, which a script counts down from here.
type timerView struct {
	// URL takes its buttons, and Back is the page that they are on.
	URL, Back string
	// Left is in milliseconds, and Face is the same in minutes and seconds.
	Left                      int64
	Face                      string
	IsRunning, IsUp, HasBegun bool
}

func (v *tournamentVisit) timerView(page string) timerView {
	timer := v.event.Timer
	left := timer.Left(v.server.now())
	return timerView{
		URL: v.path("/timer"), Back: page, Left: left.Milliseconds(), Face: present.ClockFace(left),
		IsRunning: timer.IsRunning(), IsUp: left == 0, HasBegun: timer.IsRunning() || left < timer.Length,
	}
}

func (v *tournamentVisit) workTimer() {
	switch v.r.PostFormValue("timer") {
	case "start":
		v.took(v.director.StartTimer(v.event.ID))
	case "pause":
		v.took(v.director.PauseTimer(v.event.ID))
	case "reset":
		v.took(v.director.SetTimer(v.event.ID, int(v.event.Timer.Length/time.Minute)))
	default:
		v.badRequest()
		return
	}
	switch {
	case v.problem == "":
		v.redirect(pages.OwnPath(v.r.PostFormValue("back")))
	case v.wantsPart():
		v.refusePart()
	default:
		v.trouble(http.StatusUnprocessableEntity, v.problem)
	}
}
