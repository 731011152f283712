package tui

import (
	"image"
	"slices"
	"time"

	"ficheall/internal/learn/present"
	"ficheall/locales"
)

// keepTime follows every message. A clock runs only while its board is in sight.
func (m *model) keepTime() {
	for _, p := range m.pages {
		s, isSitting := p.(*sitting)
		switch {
		case m.busy || !isSitting || !s.hasClock():
		case p == m.top() && !m.tooSmall():
			s.runClock()
		default:
			s.game.Pause()
		}
	}
}

func (s *sitting) hasClock() bool {
	return slices.ContainsFunc(s.now.Seats, func(seat present.Seat) bool { return seat.IsTimed })
}

// runClock shows the time, and asks to be woken when the next second has gone.
func (s *sitting) runClock() {
	game := s.game
	game.Resume()
	s.now.Seats = game.Seats(s.Presenter)
	switch left, isTicking := game.UntilFlag(); {
	case !isTicking:
	case left == 0:
		s.typed.take()
		s.inBackground(func() { game.Tick() }, s.answered)
	case !s.awaitsTick:
		s.awaitsTick = true
		s.after((left-1)%time.Second+1, func() { s.awaitsTick = false })
	}
}

// drawClocks puts any clocks above the text, where they do not scroll away, and returns the room that is left.
func (s *sitting) drawClocks(c *canvas, area image.Rectangle) image.Rectangle {
	if !s.hasClock() {
		return area
	}
	x := area.Min.X
	for _, seat := range s.now.Seats {
		if seat.IsTimed {
			x = 1 + c.put(x, area.Min.Y, s.clockFace(seat, area.Dx()/2-1))
		}
	}
	area.Min.Y += 2
	return area
}

func (s *sitting) clockFace(seat present.Seat, width int) string {
	lead, pen := " ", s.palette.key
	if seat.IsRunning {
		lead, pen = s.symbol("►", ">"), s.palette.chosen
	}
	if seat.IsLow() {
		pen = s.palette.alarm
	}
	return pen.paint(lead + " " + s.line(s.Say("clock.of-side", locales.Args{Side: seat.Side, Value: seat.Clock()}), width-3) + " ")
}
