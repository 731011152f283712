package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"ficheall/internal/school/roster"
	"ficheall/rules"
)

// match is two pupils at their tablets, who play the moves of a script.
type match struct {
	id     int64
	script []rules.Move
	// played counts the moves that the server has acknowledged.
	played int
	timed  []timedMove

	// The arrays are indexed by [rules.Color].
	pupils  [2]roster.Pupil
	tablets [2]*tablet
	stages  [2]<-chan shownStage
	turns   [2]string
}

type timedMove struct {
	posted time.Time
	took   time.Duration
}

// shownStage is a stage as it reached a tablet.
type shownStage struct {
	at   time.Time
	turn string
}

func (m *match) path() string { return fmt.Sprint("/match/", m.id) }

// movesIn reads from a turn's token how many moves are on the board.
func movesIn(turn string) int {
	var pupil, game, moves int
	if _, err := fmt.Sscanf(turn, "%d/%d/%d/", &pupil, &game, &moves); err != nil {
		return -1
	}
	return moves
}

func (m *match) sitDown(ctx context.Context, server *url.URL) (err error) {
	for side, pupil := range m.pupils {
		if m.tablets[side], err = join(ctx, server, pupil.Code); err != nil {
			return err
		}
	}
	return m.follow(ctx)
}

// follow opens both tablets' streams, and waits for the first stage of each.
func (m *match) follow(ctx context.Context) (err error) {
	for side, t := range m.tablets {
		if m.stages[side], err = t.stream(ctx, m.path()); err != nil {
			return err
		}
		if _, err = m.await(ctx, side, m.played); err != nil {
			return err
		}
	}
	return nil
}

// await returns when a tablet was first shown at least so many moves.
func (m *match) await(ctx context.Context, side, moves int) (time.Time, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		select {
		case <-ctx.Done():
			return time.Time{}, fmt.Errorf("game %d: move %d was never shown", m.id, moves)
		case stage, isOpen := <-m.stages[side]:
			if !isOpen {
				return time.Time{}, fmt.Errorf("game %d: the stream ended", m.id)
			}
			if movesIn(stage.turn) >= moves {
				m.turns[side] = stage.turn
				return stage.at, nil
			}
		}
	}
}

// play goes on from a time until so many moves stand.
func (m *match) play(ctx context.Context, next time.Time, until int) error {
	for ; m.played < until; next = next.Add(pace) {
		time.Sleep(time.Until(next))
		if err := m.move(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (m *match) move(ctx context.Context) error {
	mover, posted := m.played%2, time.Now()
	t, form := m.tablets[mover], url.Values{"turn": {m.turns[mover]}, "move": {m.script[m.played].String()}}
	page, err := t.ask(ctx, m.path(), form, &t.answers)
	if err != nil {
		return err
	}
	if movesIn(turnIn(page)) != m.played+1 {
		return fmt.Errorf("game %d: move %d was not taken", m.id, m.played+1)
	}
	m.played++
	shown, err := m.await(ctx, 1-mover, m.played)
	if err == nil {
		m.timed = append(m.timed, timedMove{posted, shown.Sub(posted)})
	}
	return err
}

// playToReview gives the mate at a set time. It notes how long after that each pupil has their review.
func (m *match) playToReview(ctx context.Context, first, mate time.Time, waits []time.Duration) error {
	if err := m.play(ctx, first, len(m.script)-1); err != nil {
		return err
	}
	if err := m.play(ctx, mate, len(m.script)); err != nil {
		return err
	}
	var failures [2]error
	var reading sync.WaitGroup
	for side, t := range m.tablets {
		reading.Go(func() {
			failures[side] = t.awaitReview(ctx, m.id)
			waits[side] = time.Since(mate)
		})
	}
	reading.Wait()
	return errors.Join(failures[:]...)
}

// takeUp follows a restart. One move may have been saved that was not yet acknowledged.
func (m *match) takeUp(ctx context.Context) error {
	for _, t := range m.tablets {
		t.client.CloseIdleConnections()
	}
	page, err := m.tablets[0].ask(ctx, m.path(), nil, &m.tablets[0].pages)
	shown := movesIn(turnIn(page))
	if err != nil || shown < m.played || shown > m.played+1 {
		return cmp.Or(err, fmt.Errorf("%d moves were acknowledged, and %d are on the board", m.played, shown))
	}
	m.played = shown
	if m.played == len(m.script) {
		return nil
	}
	if err := m.follow(ctx); err != nil {
		return err
	}
	return m.move(ctx)
}

// awaitReview asks as often as the page that says to wait.
func (t *tablet) awaitReview(ctx context.Context, game int64) error {
	ctx, cancel := context.WithTimeout(ctx, reviewsTime)
	defer cancel()
	for {
		page, err := t.ask(ctx, fmt.Sprint("/review/", game), nil, &t.pages)
		if err != nil || strings.Contains(page, `id="summary"`) {
			return err
		}
		time.Sleep(time.Second)
	}
}

// stream gives each stage of a page that the server sends, until the connection ends.
func (t *tablet) stream(ctx context.Context, page string) (<-chan shownStage, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, t.address+"/events?page="+url.QueryEscape(page), nil)
	if err != nil {
		return nil, err
	}
	response, err := t.client.Do(request)
	if err != nil {
		return nil, err
	}
	const room = 1024 // more than a game sends, so that reading never waits
	stages := make(chan shownStage, room)
	go func() {
		defer close(stages)
		defer func() { _ = response.Body.Close() }() // it has been read
		lines, turn := bufio.NewScanner(response.Body), ""
		lines.Buffer(nil, 1<<20)
		for lines.Scan() {
			turn = cmp.Or(turn, turnIn(lines.Text()))
			if isWhole := len(lines.Bytes()) == 0; isWhole && turn != "" {
				stages <- shownStage{time.Now(), turn}
				turn = ""
			}
		}
	}()
	return stages, nil
}
