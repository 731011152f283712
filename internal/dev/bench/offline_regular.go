package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/chromedp/chromedp"

	"ficheall/internal/learn/transfer"
)

const regularsProfile = "a year"

// timeRegular gives a child a year's record, and times their visits and their answers.
func (e *edition) timeRegular() error {
	file, err := saveYear(e.folder)
	if err != nil {
		return err
	}
	profile := filepath.Join(e.folder, regularsProfile)
	if err := inChromium(profile, func(w window) error { return e.openWork(w, file) }); err != nil {
		return err
	}
	visits := make([]arrival, visitsTimed)
	for i := range visits {
		if visits[i], err = e.visit(regularsProfile, e.siteURL); err != nil {
			return err
		}
		if !visits[i].HasStars {
			return errors.New("the year's record was not kept")
		}
	}
	printArrivals("the site, later visit, with a year's record", visits, laterVisit)
	plans := offlinePlans()
	return inChromium(profile, func(w window) error { return e.timeAnswers(w, plans) })
}

// saveYear returns the path of a file that holds one pupil's work for a year.
func saveYear(folder string) (path string, err error) {
	y := newSchoolYear(filepath.Join(folder, "data"))
	defer func() { err = errors.Join(err, y.store.Close()) }()
	class, pupils, err := addClass(y.store, 1)
	if err != nil {
		return "", err
	}
	if err := y.live(class, pupils); err != nil {
		return "", err
	}
	work, err := transfer.Save(y.store, pupils[0].ID)
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, "year.json")
	return path, os.WriteFile(path, work, 0o600)
}

func (e *edition) openWork(w window, file string) error {
	if _, err := w.arrive(e.siteURL); err != nil {
		return err
	}
	if _, err := call[bool](w, "go", "/open"); err != nil {
		return err
	}
	if err := chromedp.Do(w.ctx, chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file})); err != nil {
		return err
	}
	_, err := call[bool](w, "pressInTurn", []string{"#open", "#mine", "#onward"})
	return err
}

func (e *edition) timeAnswers(w window, plans []pagePlan) error {
	peakOfTab := w.watchMemory()
	defer peakOfTab()
	if _, err := w.arrive(e.siteURL); err != nil {
		return err
	}
	times := map[answerRow][]time.Duration{}
	for _, plan := range plans {
		took, err := call[[]float64](w, "work", plan)
		if err != nil {
			return err
		}
		for i, answer := range plan.Answers {
			for _, row := range answer.rows {
				times[row] = append(times[row], fromMilliseconds(took[i]))
			}
		}
	}
	printAnswers(times, quickAnswer, inLessons, inMates)
	printAnswers(times, judgedMove, judgedInLesson, judgedInTactic, judgedByCoach)
	fmt.Printf("  the tab's peak memory: %v\n", peakOfTab())
	return nil
}

// printAnswers holds some rows, taken together, to one target.
func printAnswers(times map[answerRow][]time.Duration, limit time.Duration, rows ...answerRow) {
	var all []time.Duration
	for _, row := range rows {
		printRow(row, times[row])
		all = slices.Concat(all, times[row])
	}
	fmt.Printf("    together, 99%% within %s (%v: %s)\n", ms(percentile(all, 99)), limit, target(percentile(all, 99) <= limit))
}

func printRow(row answerRow, took []time.Duration) {
	fmt.Printf("  %d %s: median %s, 99%% within %s, slowest %s\n", len(took), row, ms(percentile(took, 50)), ms(percentile(took, 99)), ms(percentile(took, 100)))
}
