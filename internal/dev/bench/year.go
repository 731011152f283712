package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/internal/store/sqlite"
	"ficheall/rules"
)

const (
	yearRounds      = 40
	yearRatioTarget = 5
	startTarget     = 150 * time.Millisecond
	classesInSchool = 10
)

// cost names one thing that is timed for a new class and for one that is a year old.
type cost string

const (
	busyGrid     cost = "grid, after every pupil has answered"
	pupilsHome   cost = "a pupil's home"
	lessonAnswer cost = "an answer in a lesson"
	setMate      cost = "an answer that solves a set mate"
	nextMate     cost = "the next set mate"
)

var teacherPages = []struct {
	cost cost
	path string
}{{"grid", "/live"}, {"Work", "/work"}, {"Pupils", "/pupils"}, {"CSV", "/export.csv"}, {"report", "/report"}, {"Skills", "/skills"}}

const firstClassPath = "/teacher/class/1"

func benchYear(folder, binary string) error {
	newData, yearData := filepath.Join(folder, "new"), filepath.Join(folder, "year")
	if err := errors.Join(makeClasses(newData, 1, false), makeClasses(yearData, 1, true)); err != nil {
		return err
	}
	if err := compareClasses(binary, newData, yearData); err != nil {
		return err
	}
	if err := makeClasses(yearData, classesInSchool-1, true); err != nil {
		return err
	}
	return timeSchool(binary, yearData)
}

// compareClasses gives the two servers their rounds in turn, so that noise reaches both alike.
func compareClasses(binary, newData, yearData string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	defer cancel()
	var rooms []*room
	for _, data := range []string{newData, yearData} {
		r, stop, err := openRoom(ctx, binary, data)
		if err != nil {
			return err
		}
		defer stop()
		rooms = append(rooms, r)
	}
	for range yearRounds {
		if err := errors.Join(rooms[0].round(ctx), rooms[1].round(ctx)); err != nil {
			return err
		}
	}
	for _, c := range rooms[0].costs {
		fresh, old := percentile(*rooms[0].times[c], 50), percentile(*rooms[1].times[c], 50)
		ratio := old.Seconds() / fresh.Seconds()
		fmt.Printf("  %s: new class %s, after a year %s, ratio %.1f (at most %d: %s)\n",
			c, ms(fresh), ms(old), ratio, yearRatioTarget, target(ratio <= yearRatioTarget))
	}
	return nil
}

// room is a running server with its teacher and a class's tablets.
type room struct {
	library *library.Library
	teacher *tablet
	tablets []*tablet
	// matesPath is that of some mates that have just been set.
	matesPath string
	costs     []cost
	times     map[cost]*[]time.Duration
}

func openRoom(ctx context.Context, binary, data string) (r *room, stop func(), err error) {
	r = &room{library: library.New(), times: map[cost]*[]time.Duration{}}
	pupils, err := r.setMates(data)
	if err != nil {
		return nil, nil, err
	}
	server := exec.CommandContext(ctx, binary, "serve", "--addr", "127.0.0.1:0", "--data", data)
	teacherURL, err := startServer(server)
	if err != nil {
		return nil, nil, err
	}
	stop = func() { _, _ = server.Process.Kill(), server.Wait() } // it reports the kill
	r.teacher = newTablet(teacherURL)
	_, err = r.teacher.ask(ctx, teacherURL.RequestURI(), nil, new([]time.Duration))
	for i := 0; i < len(pupils) && err == nil; i++ {
		var t *tablet
		t, err = join(ctx, teacherURL, pupils[i].Code)
		r.tablets = append(r.tablets, t)
	}
	if err != nil {
		stop()
	}
	return r, stop, err
}

func (r *room) setMates(data string) (pupils []roster.Pupil, err error) {
	s := sqlite.Open(data)
	defer func() { err = errors.Join(err, s.Close()) }()
	mates := assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: classroom.MostMates, Set: time.Now()}
	if err := s.Assign(1, mates); err != nil {
		return nil, err
	}
	work, err := s.Assignments(1)
	if err != nil {
		return nil, err
	}
	r.matesPath = "/work/" + strconv.FormatInt(work[len(work)-1].ID, 10)
	return s.Pupils(1)
}

func (r *room) timesOf(c cost) *[]time.Duration {
	if r.times[c] == nil {
		r.costs, r.times[c] = append(r.costs, c), new([]time.Duration)
	}
	return r.times[c]
}

// round has everyone answer, and then times each page once.
func (r *room) round(ctx context.Context) error {
	var failures []error
	get := func(by *tablet, path string, c cost) {
		_, err := by.ask(ctx, path, nil, r.timesOf(c))
		failures = append(failures, err)
	}
	for _, t := range r.tablets {
		failures = append(failures, r.slip(ctx, t))
	}
	get(r.teacher, firstClassPath+"/live", busyGrid)
	for _, page := range teacherPages {
		get(r.teacher, firstClassPath+page.path, page.cost)
	}
	failures = append(failures, r.solveSetMate(ctx, r.tablets[0]))
	get(r.tablets[0], "/", pupilsHome)
	return errors.Join(failures...)
}

// slip makes an illegal move in the rook's lesson.
func (r *room) slip(ctx context.Context, t *tablet) error {
	const step = "/lesson/caiseal?at=2"
	page, err := t.ask(ctx, step, nil, &t.pages)
	if err == nil {
		_, err = t.ask(ctx, step, url.Values{"turn": {turnIn(page)}, "move": {"a1b3"}}, r.timesOf(lessonAnswer))
	}
	return err
}

func (r *room) solveSetMate(ctx context.Context, t *tablet) error {
	page, err := t.ask(ctx, r.matesPath, nil, &t.pages)
	if err != nil {
		return err
	}
	puzzle := r.library.Puzzle(path.Base(turnIn(page)))
	if puzzle == nil {
		return errors.New("the set work shows no puzzle")
	}
	key, err := exercise.ForPuzzle(puzzle, rules.Notation{}).Answer(ctx)
	if err != nil {
		return err
	}
	page, err = t.ask(ctx, r.matesPath, url.Values{"turn": {turnIn(page)}, "move": {key.Move.String()}}, r.timesOf(setMate))
	if err == nil && !isSolved(page) {
		err = fmt.Errorf("%s was not solved", puzzle.ID)
	}
	if err == nil {
		_, err = t.ask(ctx, r.matesPath, url.Values{"turn": {turnIn(page)}, "go": {"next"}}, r.timesOf(nextMate))
	}
	return err
}

// timeSchool times starts with all the classes in one file, each as another pupil.
func timeSchool(binary, data string) error {
	for _, start := range []struct {
		name    string
		args    []string
		in      starter
		targets bool
	}{
		{"home, full screen", nil, inTerminal, true},
		{"daily puzzle, full screen", []string{"daily", "--level", "1"}, inTerminal, true},
		{"a lesson, line mode", []string{"lesson", "caiseal"}, inPipes, true},
		{"progress learners", []string{"progress", "learners"}, inPipes, false},
	} {
		var times []time.Duration
		for _, pupil := range rand.New(rand.NewPCG(5, 6)).Perm(classesInSchool * pupilsInClass)[:dailyRuns] {
			took, _, err := firstScreen(start.in, data, binary, append([]string{"--user", fmt.Sprint("id:", pupil+1)}, start.args...)...)
			if err != nil {
				return err
			}
			times = append(times, took)
		}
		median, verdict := percentile(times, 50), ""
		if start.targets {
			verdict = fmt.Sprintf(" (under %d: %s)", startTarget.Milliseconds(), target(median < startTarget))
		}
		fmt.Printf("  %d classes, %s: %s%s\n", classesInSchool, start.name, ms(median), verdict)
	}
	return nil
}
