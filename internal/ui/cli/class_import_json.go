package cli

import (
	"ficheall/internal/school/classlist"
	"ficheall/internal/school/classroom"
)

// listJSON is what was understood of a class list, and what came or would come of it.
type listJSON struct {
	Class    string         `json:"class"`
	Stored   bool           `json:"stored"`
	Added    int            `json:"added"`
	Known    int            `json:"known"`
	Unlisted int            `json:"unlisted"`
	Renamed  int            `json:"renamed"`
	Pupils   []listRowJSON  `json:"pupils"`
	LeftOut  []listRowJSON  `json:"left_out"`
	Choices  []questionJSON `json:"choices"`
	Doubts   []doubtJSON    `json:"doubts"`
}

type listRowJSON struct {
	Line    int              `json:"line"`
	Row     classlist.Place  `json:"row"`
	Name    string           `json:"name"`
	Class   string           `json:"class,omitempty"`
	KnownAs string           `json:"known_as,omitempty"`
	Reason  classlist.Reason `json:"reason,omitempty"`
}

type questionJSON struct {
	Flag    classlist.Topic `json:"flag"`
	Chosen  string          `json:"chosen,omitempty"`
	Options []optionJSON    `json:"options"`
}

type optionJSON struct {
	Value  string   `json:"value"`
	Label  string   `json:"label"`
	Sample []string `json:"sample,omitempty"`
}

type doubtJSON struct {
	Problem classlist.Problem `json:"problem"`
	Line    int               `json:"line,omitempty"`
	Message string            `json:"message"`
}

func (sh classCommands) listJSON(reading *classlist.Reading, p classroom.Preview, stored bool) listJSON {
	out := listJSON{
		Class: p.Class.Name, Stored: stored, Added: p.Added, Known: p.Known, Unlisted: p.Unlisted, Renamed: p.Renamed,
		Pupils: []listRowJSON{}, LeftOut: []listRowJSON{}, Choices: []questionJSON{}, Doubts: []doubtJSON{},
	}
	for _, r := range p.Rows {
		shown := listRowJSON{r.Line, r.Place, r.Name, r.Class, r.KnownAs, r.Out}
		if r.IsPupil() {
			out.Pupils = append(out.Pupils, shown)
		} else {
			out.LeftOut = append(out.LeftOut, shown)
		}
	}
	for _, q := range reading.Questions {
		shown := questionJSON{Flag: q.Topic, Chosen: q.Chosen}
		for _, option := range q.Options {
			shown.Options = append(shown.Options, optionJSON{option.Value, option.Label(sh.Catalogue), option.Sample})
		}
		out.Choices = append(out.Choices, shown)
	}
	for _, doubt := range reading.Doubts() {
		out.Doubts = append(out.Doubts, doubtJSON{doubt.Problem, doubt.Line, doubt.Say(sh.Catalogue)})
	}
	return out
}
