package sqlite

import (
	"database/sql"
	"encoding/csv"
	"encoding/json"
	"io"
	"regexp"
	"strconv"
	"time"

	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
)

// Export is everything that is kept about one learner. Its JSON is promised to users.
type Export struct {
	Format     int             `json:"format"`
	ID         LearnerID       `json:"id"`
	Name       string          `json:"name"`
	Language   string          `json:"language"`
	Letters    string          `json:"letters"`
	BoardStyle BoardStyle      `json:"board_style"`
	Lessons    []exportPlace   `json:"lessons"`
	Attempts   []exportAttempt `json:"attempts"`
	Game       *exportGame     `json:"game,omitempty"`
	Class      string          `json:"class,omitempty"`
}

type exportPlace struct {
	ID      string    `json:"id"`
	Step    int       `json:"step,omitempty"`
	Done    bool      `json:"done"`
	Updated time.Time `json:"updated"`
	Ended   time.Time `json:"ended,omitzero"`
}

type exportAttempt struct {
	Activity progress.Activity `json:"activity"`
	Item     string            `json:"item"`
	Step     int               `json:"step,omitempty"`
	Day      string            `json:"day"`
	Stars    int               `json:"stars"`
	Mistakes int               `json:"mistakes"`
	Hints    int               `json:"hints"`
	Revealed bool              `json:"revealed"`
	Inputs   []exportInput     `json:"inputs"`
}

type exportInput struct {
	At      time.Time `json:"at"`
	Action  string    `json:"action"`
	Value   string    `json:"value,omitempty"`
	Letters string    `json:"letters"`
	Outcome string    `json:"outcome"`
	Code    string    `json:"code"`
	Reason  string    `json:"reason,omitempty"`
	Piece   string    `json:"piece,omitempty"`
}

type exportGame struct {
	FEN   string `json:"fen"`
	Moves string `json:"moves"`
	Side  string `json:"side"`
	Level int    `json:"level"`
	Coach bool   `json:"coach"`
}

// Export gathers a learner's data as it is at one moment.
func (s *Store) Export(id LearnerID) (export *Export, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		export, err = selectExport(tx, id)
		return err
	})
	if err == nil && export == nil {
		err = ErrNoLearner
	}
	return export, err
}

func selectExport(tx *sql.Tx, id LearnerID) (*Export, error) {
	l, err := selectLearner(tx, id)
	if err != nil {
		return nil, err
	}
	record, err := selectRecord(tx, id)
	if err != nil {
		return nil, err
	}
	e := &Export{1, id, l.Name, l.Language, l.Letters, l.BoardStyle, []exportPlace{}, []exportAttempt{}, nil, ""}
	if e.Class, err = selectClassName(tx, id); err != nil {
		return nil, err
	}
	for _, p := range record.Places {
		place := exportPlace{ID: p.Lesson, Done: p.Done, Updated: p.Updated, Ended: p.Ended}
		if p.Step.Key != "" {
			place.Step = p.Step.Index + 1
		}
		e.Lessons = append(e.Lessons, place)
	}
	for _, a := range record.Attempts {
		inputs, err := selectInputs(tx, a.ID)
		if err != nil {
			return nil, err
		}
		e.Attempts = append(e.Attempts, newExportAttempt(&a, inputs))
	}
	g, err := selectGame(tx, id)
	if g != nil {
		e.Game = &exportGame{g.Start.FEN(), g.uci(), g.side(), g.Level, g.Coach}
	}
	return e, err
}

func newExportAttempt(a *progress.Attempt, inputs []progress.Input) exportAttempt {
	out := exportAttempt{a.Activity, a.Item, 0, a.Day.String(), a.Stars, a.Mistakes, a.Hints, a.Revealed, []exportInput{}}
	if a.Activity == progress.InLesson {
		out.Step = a.Step.Index + 1
	}
	for _, in := range inputs {
		action, value := encodeInput(in.Input)
		out.Inputs = append(out.Inputs, exportInput{
			in.At, action, value, letterNames[in.Letters], string(in.Outcome), string(in.Code), string(in.Reason), pieceName(in.Piece),
		})
	}
	return out
}

// WriteJSON writes everything as one object on one line.
func (e *Export) WriteJSON(w io.Writer) error { return json.NewEncoder(w).Encode(e) }

// WriteCSV writes a row for each input, for a spreadsheet.
func (e *Export) WriteCSV(w io.Writer) error {
	rows := [][]string{{
		"name", "attempt", "activity", "item", "step", "stars", "time", "action", "value", "outcome", "code", "reason", "piece",
	}}
	for n, a := range e.Attempts {
		step := ""
		if a.Step > 0 {
			step = strconv.Itoa(a.Step)
		}
		for _, in := range a.Inputs {
			rows = append(rows, []string{
				e.Name, strconv.Itoa(n + 1), string(a.Activity), a.Item, step, strconv.Itoa(a.Stars),
				in.At.Format(time.DateTime), in.Action, in.Value, in.Outcome, in.Code, in.Reason, in.Piece,
			})
		}
	}
	return WriteSheet(w, rows)
}

// WriteSheet writes CSV that a spreadsheet opens with its fadas, and in which no
// cell is taken for a formula.
func WriteSheet(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = formulaStart.ReplaceAllString(textfile.OneLine(cell), "$1'$2")
		}
		if err := out.Write(cells); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// formulaStart also looks after a semicolon, where some spreadsheets split cells.
var formulaStart = regexp.MustCompile(`(^|;[ "]*)([-=+@])`)
