package pages

import (
	"html/template"
	"net/url"
	"strings"

	"ficheall/internal/learn/plan"
	"ficheall/internal/learn/play"
	"ficheall/internal/learn/present"
)

// Diagram is a board that is only to be looked at, on a page that has the template "shapes".
type Diagram struct {
	Picture template.HTML
	// Words tell the whole board.
	Words string
}

// DiagramOf draws a board.
func DiagramOf(p present.Presenter, board *present.Board) *Diagram {
	return &Diagram{picture(board), strings.Join(p.Describe(board, false), " ")}
}

// freeBoardPath opens an activity's position, with its marks and arrows, on the whiteboard's free board.
func freeBoardPath(activity plan.Activity) string {
	position := activity.Position
	board := free{Diagram: play.Diagram{Board: position.Board(), Turn: position.Turn()}, drawing: drawing{activity.Marks, activity.Arrows}}
	query := url.Values{}
	for name, value := range board.fields() {
		query.Set(name, value)
	}
	return OnWhiteboard.Home + "/free?" + query.Encode()
}
