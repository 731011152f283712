package pages

import (
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
)

// confirmView is a question that stands between a command's button and the command.
type confirmView struct {
	Command           present.Command
	Question, Yes, No string
}

// holdsBack reports whether the form's command has to be asked about first, and if so has the stage ask.
func (v *visit) holdsBack(activity study.Activity) bool {
	form := v.request.Form
	command := present.Command(form.Get("do"))
	if command == "" {
		return false
	}
	asked := activity.Confirm(command)
	if asked == nil || form.Get("sure") == "yes" {
		return false
	}
	v.confirming = &confirmView{command, asked.Question(v.Presenter), asked.Yes(v.Presenter), asked.No(v.Presenter)}
	return true
}

// playsOn reports whether the request answers the question with No.
func (v *visit) playsOn() bool { return v.request.Form.Get("sure") == "no" }

// ask leaves the question alone under the board, which still takes a move.
func (s *stage) ask(question *confirmView) {
	s.Confirm = question
	s.Talk, s.Frames, s.Options = talk{}, nil, nil
	s.Facts, s.How, s.Question = "", "", ""
}
