package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"time"

	"ficheall/internal/school/roster"
)

// tablet makes the requests that a pupil's browser does, over a connection of its own.
type tablet struct {
	client  *http.Client
	address string
	// answers and pages are how long each reply took.
	answers, pages []time.Duration
	// wrong counts the answers that were refuted.
	wrong int
}

func newTablet(server *url.URL) *tablet {
	jar, _ := cookiejar.New(nil) // it fails only for a bad option
	return &tablet{client: &http.Client{Jar: jar, Transport: &http.Transport{}}, address: "http://" + server.Host}
}

func join(ctx context.Context, server *url.URL, code roster.Code) (*tablet, error) {
	t := newTablet(server)
	_, err := t.ask(ctx, "/join", url.Values{"code": {string(code)}}, new([]time.Duration))
	return t, err
}

// work gives an answer each second from a time on, until a request fails.
func (t *tablet) work(ctx context.Context, plans []exercisePlan, next time.Time) error {
	time.Sleep(time.Until(next))
	for _, plan := range plans {
		page, err := t.ask(ctx, plan.path, nil, &t.pages)
		if err != nil {
			return err
		}
		for _, answer := range plan.answers {
			time.Sleep(time.Until(next))
			next = next.Add(time.Second)
			if page, err = t.ask(ctx, plan.path, url.Values{"turn": {turnIn(page)}, answer.field: {answer.value}}, &t.answers); err != nil {
				return err
			}
			if isSolved(page) != answer.solves || strings.Contains(page, `id="unsaved"`) {
				return fmt.Errorf("%s: %s was not judged as planned, or not saved", plan.path, answer.value)
			}
			if answer.isWrong {
				t.wrong++
			}
		}
		if _, err = t.ask(ctx, plan.path, url.Values{"turn": {turnIn(page)}, "go": {"next"}}, &t.pages); err != nil {
			return err
		}
	}
	return nil
}

func isSolved(page string) bool { return strings.Contains(page, `id="next"`) }

func turnIn(page string) string {
	_, rest, _ := strings.Cut(page, `name="turn" value="`)
	turn, _, _ := strings.Cut(rest, `"`)
	return turn
}

// ask posts a form, or gets the page if there is none, and notes how long the whole reply took.
func (t *tablet) ask(ctx context.Context, path string, form url.Values, times *[]time.Duration) (string, error) {
	method := http.MethodPost
	if form == nil {
		method = http.MethodGet
	}
	request, err := http.NewRequestWithContext(ctx, method, t.address+path, strings.NewReader(form.Encode()))
	if err != nil {
		return "", err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Ficheall-Part", "stage")
	began := time.Now()
	response, err := t.client.Do(request)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }() // it has been read
	page, err := io.ReadAll(response.Body)
	if err != nil {
		return "", err
	}
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s %s: %s", method, path, response.Status)
	}
	*times = append(*times, time.Since(began))
	return string(page), nil
}
