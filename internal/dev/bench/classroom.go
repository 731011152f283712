package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"ficheall/internal/school/roster"
	"ficheall/internal/store/sqlite"
)

const (
	// classTime is how long each class works, at one answer a second.
	classTime    = 30 * time.Second
	answerTarget = 100 * time.Millisecond
	memoryTarget = 200
)

func benchClassroom(folder, binary string) error {
	sizes := []int{30, 300}
	plans := lessonPlans(slices.Max(sizes), int(classTime/time.Second)+3)
	for _, size := range sizes {
		if err := runClass(binary, filepath.Join(folder, fmt.Sprint(size)), plans[:size]); err != nil {
			return fmt.Errorf("%d pupils: %w", size, err)
		}
	}
	return nil
}

// runClass has the pupils work until the server is killed under them.
func runClass(binary, data string, plans [][]exercisePlan) error {
	pupils, err := enrol(data, len(plans))
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), classTime+2*time.Minute)
	defer cancel()
	server := exec.CommandContext(ctx, binary, "serve", "--addr", "127.0.0.1:0", "--data", data)
	address, err := startServer(server)
	if err != nil {
		return err
	}
	defer func() { cancel(); _ = server.Wait() }() // it has been killed

	tablets := make([]*tablet, len(pupils))
	for i, pupil := range pupils {
		if tablets[i], err = join(ctx, address, pupil.Code); err != nil {
			return err
		}
	}
	var killed atomic.Bool
	var working sync.WaitGroup
	failures, start := make([]error, len(tablets)), time.Now()
	for i, t := range tablets {
		working.Go(func() {
			// The pupils are spread evenly over each second.
			err := t.work(ctx, plans[i], start.Add(time.Second*time.Duration(i)/time.Duration(len(tablets))))
			if !killed.Load() {
				failures[i] = errors.Join(errors.New("a pupil stopped early"), err)
			}
		})
	}
	time.Sleep(classTime)
	megabytes := peakMemory(server.Process.Pid)
	killed.Store(true)
	err = server.Process.Kill()
	working.Wait()
	if err = errors.Join(err, errors.Join(failures...)); err != nil {
		return err
	}
	_ = server.Wait() // it reports the kill
	reportClass(tablets, megabytes, server.ProcessState)
	return checkNothingLost(data, pupils, tablets)
}

func enrol(data string, size int) (pupils []roster.Pupil, err error) {
	s := sqlite.Open(data)
	defer func() { err = errors.Join(err, s.Close()) }()
	_, pupils, err = addClass(s, size)
	return pupils, err
}

func addClass(s *sqlite.Store, size int) (roster.ClassID, []roster.Pupil, error) {
	classes, err := s.Classes()
	if err != nil {
		return 0, nil, err
	}
	names := make([]string, size)
	for i := range names {
		names[i] = fmt.Sprintf("Dalta %03d", len(classes)*size+i+1)
	}
	enrolment, err := s.Enrol(fmt.Sprint("Rang ", len(classes)+1), names)
	if err != nil {
		return 0, nil, err
	}
	pupils, err := s.Pupils(enrolment.Class.ID)
	return enrolment.Class.ID, pupils, err
}

// startServer returns the teacher's address, which is the one with their secret.
func startServer(server *exec.Cmd) (*url.URL, error) {
	server.Stderr = os.Stderr
	output, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if line := strings.TrimSpace(lines.Text()); strings.HasPrefix(line, "http://") && strings.Contains(line, "?") {
			return url.Parse(line)
		}
	}
	return nil, errors.Join(errors.New("serve printed no address"), server.Wait())
}

func reportClass(tablets []*tablet, megabytes float64, server *os.ProcessState) {
	var answers, pages []time.Duration
	for _, t := range tablets {
		answers, pages = append(answers, t.answers...), append(pages, t.pages...)
	}
	slowest := percentile(answers, 99)
	fmt.Printf("  %d pupils, %d answers: median %s, 99%% within %s (within 100: %s), slowest %s\n", len(tablets), len(answers),
		ms(percentile(answers, 50)), ms(slowest), target(slowest <= answerTarget), ms(slices.Max(answers)))
	reportGroups(tablets)
	fmt.Printf("    %d changes of step: median %s, 99%% within %s\n", len(pages), ms(percentile(pages, 50)), ms(percentile(pages, 99)))
	used := server.UserTime() + server.SystemTime()
	fmt.Printf("    server: peak memory %s; %.0f%% of one core; %s of processor time in all for each answer\n",
		memoryAgainst(megabytes, memoryTarget), 100*used.Seconds()/classTime.Seconds(), ms(used/time.Duration(len(answers))))
}

func memoryAgainst(megabytes, most float64) string {
	if megabytes == 0 {
		return "not measured on this system"
	}
	return fmt.Sprintf("%.0f MB (under %.0f: %s)", megabytes, most, target(megabytes < most))
}

func reportGroups(tablets []*tablet) {
	var answers [groups][]time.Duration
	var wrong [groups]int
	for i, t := range tablets {
		answers[i%groups] = append(answers[i%groups], t.answers...)
		wrong[i%groups] += t.wrong
	}
	for group, name := range groupNames {
		times := answers[group]
		fmt.Printf("    on %s, %d answers, %d of them wrong: median %s, 99%% within %s\n",
			name, len(times), wrong[group], ms(percentile(times, 50)), ms(percentile(times, 99)))
	}
}

// checkNothingLost allows each pupil one answer that was saved but not yet acknowledged.
func checkNothingLost(data string, pupils []roster.Pupil, tablets []*tablet) (err error) {
	s := sqlite.Open(data)
	defer func() { err = errors.Join(err, s.Close()) }()
	for i, pupil := range pupils {
		record, err := s.Record(pupil.ID)
		if err != nil {
			return err
		}
		saved, acknowledged := 0, len(tablets[i].answers)
		for _, attempt := range record.Attempts {
			saved += attempt.Inputs
		}
		if saved < acknowledged || saved > acknowledged+1 {
			return fmt.Errorf("%s had %d answers acknowledged, and %d are saved", pupil.Name, acknowledged, saved)
		}
	}
	if err = s.Check(); err == nil {
		fmt.Println("    killed under load: no acknowledged answer was lost")
	}
	return err
}
