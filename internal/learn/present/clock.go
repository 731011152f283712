package present

import (
	"fmt"
	"strings"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/locales"
	"ficheall/rules"
)

// LittleTime is when a clock is shown as running low.
const LittleTime = 30 * time.Second

// Seat is one player of a game, as they are shown beside the board.
type Seat struct {
	Side rules.Color
	// Name is plain text: a learner's or the computer's, or else the side's.
	Name   string
	ToMove bool
	// Left is the time on their clock if IsTimed, and goes down from now if IsRunning.
	Left               time.Duration
	IsTimed, IsRunning bool
}

// Clock is the time left as a clock shows it, or "" for a player who has no clock.
func (s Seat) Clock() string {
	if !s.IsTimed {
		return ""
	}
	return ClockFace(s.Left)
}

// IsLow reports whether little time is left.
func (s Seat) IsLow() bool { return s.IsTimed && s.Left < LittleTime }

// ClockFace gives minutes and seconds. It rounds up, so that 0:00 is a fallen flag.
func ClockFace(left time.Duration) string {
	seconds := int((left + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Seats are White's and then Black's. running is how long it is since the game's last input.
func (p Presenter) Seats(g *game.Game, running time.Duration) []Seat {
	match := g.Match()
	timed, isRunning := g.Running()
	var seats []Seat
	for _, side := range []rules.Color{rules.White, rules.Black} {
		seats = append(seats, Seat{
			Side: side, Name: p.PlayerName(match, side), ToMove: side == g.Turn() && !g.Result().IsOver(),
			Left: g.TimeLeft(side, running), IsTimed: match.IsTimed(side), IsRunning: isRunning && timed == side,
		})
	}
	return seats
}

// PlayerName never mutates a name. A classmate who has been erased is called a former one.
func (p Presenter) PlayerName(match game.Match, side rules.Color) string {
	switch player := match.Players[side]; {
	case player.IsComputer():
		return p.OpponentName(player.Computer)
	case player.Name != "":
		return player.Name
	case match.Apart:
		return p.Text("clock.former-classmate")
	}
	return p.Say("clock.side", locales.Args{Side: side})
}

// TimesLeft gives the clocks in one line, or "" if there are none.
func (p Presenter) TimesLeft(seats []Seat) string {
	var times []string
	for _, seat := range seats {
		if seat.IsTimed {
			times = append(times, p.Say("clock.of-side", locales.Args{Side: seat.Side, Value: seat.Clock()}))
		}
	}
	if len(times) == 0 {
		return ""
	}
	return p.Say("clock.left", locales.Args{List: strings.Join(times, ", ")})
}

// ClockLabel names a time control, or the lack of one, for a menu.
func (p Presenter) ClockLabel(clock game.TimeControl) string {
	if !clock.IsSet() {
		return p.Text("clock.none")
	}
	each := p.Say("clock.minutes", locales.Args{Count: int(clock.Base / time.Minute)})
	if clock.Increment == 0 {
		return each
	}
	return p.Say("clock.with-increment", locales.Args{Title: each, Count: int(clock.Increment / time.Second)})
}

// ClockSwitch is the line of a menu that leads to the choice of a clock.
func (p Presenter) ClockSwitch(clock game.TimeControl) string {
	if !clock.IsSet() {
		return p.Text("clock.add")
	}
	return p.Say("clock.change", locales.Args{Title: p.ClockLabel(clock)})
}
