package pages

import (
	"html/template"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
)

// TaskList draws a pupil's set work as home does, for a page that has the template "shapes".
func (r *Renderer) TaskList(p present.Presenter, tasks []assignment.Task) (template.HTML, error) {
	v := &visit{Presenter: p, Seat: &Seat{}}
	var tiles []tile
	for _, task := range tasks {
		tiles = append(tiles, v.offerTile(study.Offer{To: study.ToTask, Lesson: task.Lesson, Task: &task, Done: task.Done}))
	}
	html, err := r.Stage(p.Catalogue, "task-list.html", tiles)
	return template.HTML(html), err
}
