package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/line"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

// progressCommands show, copy and erase learners' work.
type progressCommands struct{ seating }

func (sh progressCommands) progressCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "dul-chun-cinn", english: "progress", summary: "progress.help.progress"})
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		c, err := sh.seatToReport(*asJSON)
		if err != nil {
			return err
		}
		home := c.Learner.Home()
		collection := home.Collection()
		switch {
		case c.Learner.Trouble() != nil:
			return sh.storeTrouble(c.Learner.Trouble())
		case *asJSON:
			return printJSON(sh.shell, sh.newProgressJSON(c.Learner.Who(), &home.Overview, collection))
		}
		sh.report(c, &home.Overview, collection)
		return nil
	}
	cmd.AddCommand(sh.learnersCommand(), backupCommand(sh.dataFolder), sh.restoreCommand(), sh.exportCommand(), sh.importCommand(), sh.eraseCommand())
	return cmd
}

// seatToReport refuses a damaged store, so that zeros are not shown in place of work that cannot be read.
func (sh progressCommands) seatToReport(asJSON bool) (*line.Console, error) {
	sh.scripted = asJSON
	if _, err := sh.soundStore(); err != nil {
		return nil, err
	}
	return sh.seat()
}

func (sh progressCommands) report(c *line.Console, o *progress.Overview, collection study.Collection) {
	c.Progress(o, collection)
	if len(o.Advice) > 0 {
		c.Advise(o.Advice[0].Lesson)
	}
	if c.Learner.Who().ID == 0 && len(c.Learner.Everyone()) > 0 {
		sh.print("")
		sh.tell("progress.which", locales.Args{})
	}
}

type learnerJSON struct {
	ID            profile.ID `json:"id"`
	Name          string     `json:"name"`
	LessonsDone   int        `json:"lessons_done"`
	PuzzlesSolved int        `json:"puzzles_solved"`
	Streak        int        `json:"streak"`
	Stars         int        `json:"stars"`
	PuzzleStars   int        `json:"puzzle_stars"`
	DrillStars    int        `json:"drill_stars"`
	TotalStars    int        `json:"total_stars"`
}

type progressJSON struct {
	learnerJSON
	Level     int            `json:"level"`
	DailyDone bool           `json:"daily_done"`
	CarryOn   string         `json:"carry_on"`
	Advice    []adviceJSON   `json:"advice"`
	Lessons   []standingJSON `json:"lessons"`
	Days      []dayJSON      `json:"days"`
	NotLoaded []absentJSON   `json:"not_loaded,omitempty"`
	collectionJSON
}

type absentJSON struct {
	ID    string `json:"id"`
	Done  bool   `json:"done"`
	Stars int    `json:"stars"`
}

type adviceJSON struct {
	Lesson string `json:"lesson"`
	Slips  int    `json:"slips"`
}

type standingJSON struct {
	ID        string `json:"id"`
	Title     string `json:"title"`
	Done      bool   `json:"done"`
	Solved    int    `json:"solved"`
	Exercises int    `json:"exercises"`
	Stars     int    `json:"stars"`
	Step      int    `json:"step"`
}

type dayJSON struct {
	Date   string `json:"date"`
	Solved int    `json:"solved"`
}

func newLearnerJSON(who profile.Profile, o *progress.Overview) learnerJSON {
	return learnerJSON{who.ID, who.Name, o.LessonsDone, o.PuzzlesSolved, o.Streak, o.Stars, o.PuzzleStars, o.DrillStars, o.TotalStars()}
}

func (sh progressCommands) newProgressJSON(who profile.Profile, o *progress.Overview, collection study.Collection) progressJSON {
	out := progressJSON{learnerJSON: newLearnerJSON(who, o), Level: o.Rating, DailyDone: o.DailyDone, Advice: []adviceJSON{}, Lessons: []standingJSON{}}
	out.collectionJSON = newCollectionJSON(sh.Presenter, o, collection)
	if o.CarryOn != nil {
		out.CarryOn = o.CarryOn.Lesson.ID
	}
	for _, advice := range o.Advice {
		out.Advice = append(out.Advice, adviceJSON{advice.Lesson.ID, advice.Slips})
	}
	for _, s := range o.Course {
		if s.Started {
			out.Lessons = append(out.Lessons, standingJSON{s.Lesson.ID, sh.Authored(s.Lesson.Title), s.Done, s.Solved, s.Exercises, s.Stars, s.Resume + 1})
		}
	}
	for _, lesson := range o.Absent {
		out.NotLoaded = append(out.NotLoaded, absentJSON{lesson.ID, lesson.Done, lesson.Stars})
	}
	for _, day := range o.Recent {
		out.Days = append(out.Days, dayJSON{day.Day.String(), day.Solved})
	}
	return out
}

func (sh progressCommands) learnersCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "foghlaimeoirí", english: "learners", summary: "progress.help.learners"})
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		s, err := sh.soundStore()
		if err != nil {
			return err
		}
		everyone, err := s.Learners()
		if err != nil {
			return sh.storeTrouble(err)
		}
		profile.SortByName(everyone)
		if len(everyone) == 0 && !*asJSON {
			sh.tell("progress.nobody", locales.Args{})
		}
		for _, who := range everyone {
			if err := sh.listLearner(s, who, *asJSON); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func (sh progressCommands) listLearner(s Database, who profile.Profile, asJSON bool) error {
	record, err := s.Record(who.ID)
	if err != nil {
		return sh.storeTrouble(err)
	}
	overview := record.Overview(sh.library, time.Now())
	if asJSON {
		return printJSON(sh.shell, newLearnerJSON(who, &overview))
	}
	about := study.Label(sh.Presenter, who, nil) + "\n" + strings.Join(sh.Totals(&overview)[:3], ". ") + "."
	label := fmt.Sprintf("%-7s ", who.ID)
	sh.print(term.Hang(label, sh.style(sh.out).Narrower(len(label)).Wrap(about)))
	return nil
}
