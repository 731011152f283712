package line

import (
	"slices"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/term"
	"ficheall/lessons"
	"ficheall/locales"
)

// sitting draws one activity on a console.
type sitting struct {
	*Console
	activity study.Activity
	// taught holds the kinds of answer whose way of typing has been told.
	taught map[exercise.Expectation]bool
	drawn  *present.Board
	// toldOfTerms is set once the way to ask about a term has been told.
	toldOfTerms bool
	// asked is the last of a lesson's words that set the task. They may change as a step goes on.
	asked lessons.Text
}

func (c *Console) sit(activity study.Activity) *sitting {
	return &sitting{Console: c, activity: activity, taught: map[exercise.Expectation]bool{}}
}

func (s *sitting) screen() present.Screen { return s.activity.Screen(s.Presenter) }

// alwaysThere are the commands of line mode itself.
var alwaysThere = []present.Command{present.ShowBoard, present.Meaning, present.SwitchLanguage, present.Help, present.Quit}

// showHelp tells the way to answer, and then the commands that are available. A script
// is told of them all, since it cannot ask again when they change.
func (s *sitting) showHelp(all []present.Command) {
	s.teach(s.screen())
	available := slices.Concat(s.activity.Commands(), alwaysThere)
	for _, command := range all {
		if s.Piped || slices.Contains(available, command) {
			s.Help(command)
		}
	}
	s.Tell(s.Text("line.list-moves"))
}

func (s *sitting) showStep() {
	screen := s.screen()
	s.Print("\n" + s.Style.Bold(s.Style.Wrap(screen.Title)) + "\n\n" + s.Style.Markdown(screen.Text))
	s.drawn, s.asked = nil, s.activity.State().Text
	if screen.Board == nil {
		s.Print("")
	}
	s.showBoard(screen)
	if s.activity.Resumed() {
		s.Tell(s.Text("progress.resumed"))
	}
	s.Remarks(screen.Remarks)
	s.showQuestion(screen)
	if !s.taught[screen.Expects] && !screen.Solved {
		s.teach(screen)
	}
	if len(screen.Terms) > 0 && !s.toldOfTerms {
		s.toldOfTerms = true
		s.Tell(s.Say("glossary.marked", locales.Args{Name: s.Word(present.Meaning)}))
	}
}

func (s *sitting) tellMeaning(typed string) {
	s.Remarks([]present.Remark{s.MeaningAsked(s.Library, new(s.screen()), typed)})
}

// showOutcome puts the words under the board, where the eye ends up.
func (s *sitting) showOutcome(typed string) {
	screen := s.screen()
	changed := s.showBoard(screen)
	s.Remarks(screen.Remarks)
	if tip := s.TipFor(typed, s.activity.Events()); tip != "" {
		s.Remarks([]present.Remark{{Text: tip}})
	}
	if screen.Stars > 0 {
		s.Print("  " + s.Style.Stars(screen.Stars))
	}
	if text := s.activity.State().Text; text != s.asked && !screen.Solved {
		s.asked = text
		s.Print(s.Style.Markdown(screen.Text))
	}
	s.showCheer(screen.Cheer)
	if !changed {
		screen.Facts = nil
	}
	s.showQuestion(screen)
}

// showBoard draws the board if it has anything new on it. In words, the remarks
// have usually told that already.
func (s *sitting) showBoard(screen present.Screen) (changed bool) {
	board, drawn := screen.Board, s.drawn
	if board == nil {
		return false
	}
	hasNewArrows := drawn != nil && len(board.AuthoredArrows()) > 0 && !slices.Equal(board.AuthoredArrows(), drawn.AuthoredArrows())
	if drawn != nil && drawn.Pieces == board.Pieces && !hasNewArrows && (s.InWords || !hasNewMarks(board, drawn)) {
		return false
	}
	s.drawn = board
	told := slices.ContainsFunc(screen.Remarks, func(r present.Remark) bool { return r.Tone == exercise.Played || r.Tone == exercise.Right })
	if !s.InWords || drawn == nil || !told || hasNewArrows {
		console := *s.Console
		console.Letters = s.activity.State().Letters
		console.Board(board, screen.Expects)
	}
	return true
}

func hasNewMarks(board, drawn *present.Board) bool {
	for square, marks := range board.Marks {
		if marks&^drawn.Marks[square] != 0 {
			return true
		}
	}
	return false
}

func (s *sitting) showQuestion(screen present.Screen) {
	if len(screen.Facts) > 0 {
		s.Tell(strings.Join(screen.Facts, " "))
	}
	if screen.Question != "" {
		s.Print(s.Style.Bold(s.Style.Wrap(screen.Question)))
	}
	for _, option := range screen.Options {
		s.Print(term.Hang("  "+s.Style.Bold(option.Key+")")+" ", s.Style.Narrower(5).Phrase(option.Text)))
	}
}

// teach tells how to type the kind of answer that is expected.
func (s *sitting) teach(screen present.Screen) {
	id := locales.ID("line.how." + string(screen.Expects))
	if screen.Board != nil && len(screen.Board.Numbered) > 0 && !s.InWords {
		id = "line.how-numbered"
	}
	if screen.Expects == exercise.AMove {
		s.Tell(s.Say("line.how.move", locales.Args{Move: present.ExampleMove(s.activity.State().Position)}))
	} else {
		s.Tell(s.Text(id))
	}
	if len(s.taught) == 0 {
		s.Tell(s.CommandsTip())
	}
	s.taught[screen.Expects] = id != "line.how-numbered"
}

// redraw obeys the commands that only show the same thing again.
func (s *sitting) redraw(command present.Command) {
	switch command {
	case present.SwitchLanguage:
		s.SwitchLanguage()
		s.showStep()
	case present.ShowBoard:
		s.showStep()
	default:
		s.Tell(s.Text("event.not-here"))
	}
}
