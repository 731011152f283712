// Package classlist reads the names in a class list as schools keep it: plain
// lines, CSV or an Excel workbook. It says what it understood and what it doubts,
// and it asks where a file can be read in more than one way.
package classlist

import (
	"bytes"
	"io"
	"maps"
	"slices"
	"strings"

	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
)

// The limits that the teacher's guide states.
const (
	LargestFile = 4 << 20
	MostPupils  = 1000

	largestUnzipped = 16 << 20
	mostRows        = 5 * MostPupils
	mostColumns     = 200
	mostSheets      = 50
	// longestCell is in bytes, and leaves room for the longest name and a note.
	longestCell = 600
)

// Choices are what a teacher has said about a list. The zero value says nothing.
type Choices struct {
	Answers map[Topic]string
	Edits   map[Place]Edit
}

// Edit settles one row.
type Edit struct {
	Keep bool
	// Name takes the place of the name that was read, unless it is empty.
	Name string
}

// Reading is what was understood of a list.
type Reading struct {
	// Questions are the choices on offer, in the order in which to make them.
	Questions []Question
	// Rows is empty while it is not known which text, sheet or column to read.
	Rows []Row
}

// Place is a row's line, with a letter if it is not the first name there: "7", "7b".
type Place string

// Row is a pupil, or a line that was left out.
type Row struct {
	Place Place
	Line  int
	// Name has the first name first, and none of the notes that were beside it.
	Name string
	// Class is as the file gives it, if it does.
	Class string
	// Team and Family are given only by [ReadPlayers].
	Team, Family string
	// Out is why the row is left out, or "" for a pupil.
	Out Reason
	// Doubt is what a teacher must settle, or nil.
	Doubt *Error
	// HadNote is true if something beside the name was dropped.
	HadNote bool

	aliases []string
}

// IsPupil reports whether the row would be enrolled.
func (r Row) IsPupil() bool { return r.Out == "" }

// CanBeKept reports whether the name could be stored as it is.
func (r Row) CanBeKept() bool { return checkName(r.Name, r.Line) == nil }

// Load reads no more of a file than [Read] needs.
func Load(file io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(file, LargestFile+1)) }

// Read tells the kind of file from what is in it. Its error is an [*Error], for a file or
// a choice that is of no use. A list that is only doubtful is no error: see [Reading.Doubts].
func Read(data []byte, choices Choices) (*Reading, error) {
	return (&reader{choices: choices}).read(data)
}

func (r *reader) read(data []byte) (*Reading, error) {
	t, err := r.table(data)
	if t != nil && err == nil {
		err = r.readRows(t)
	}
	if err == nil && r.Open() == nil {
		err = r.checkAnswersWereUsed()
	}
	if err == nil && len(r.Rows) > 0 {
		err = r.edit()
	}
	if err != nil {
		return nil, err
	}
	return &r.Reading, nil
}

// reader is a reading under way.
type reader struct {
	Reading
	choices Choices
	// ofPlayers is true of a tournament's list.
	ofPlayers bool
}

// table returns nil if there is a question to be answered first.
func (r *reader) table(data []byte) (*table, error) {
	switch {
	case len(data) > LargestFile:
		return nil, &Error{Problem: TooLarge}
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return r.chooseSheet(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, &Error{Problem: OldWorkbook}
	case !isPlainText(textfile.WithoutFence(textfile.Decode(data))):
		return nil, &Error{Problem: OtherFormat}
	}
	page, err := r.chooseEncoding(data)
	if err != nil || r.Open() != nil {
		return nil, err
	}
	t, err := split(textfile.WithoutFence(page.decode(data)))
	if err != nil {
		return nil, err
	}
	t.page = page
	return t, nil
}

func isPlainText(text string) bool {
	start := strings.ToLower(strings.TrimSpace(text[:min(len(text), 100)]))
	others := []string{"%pdf", `{\rtf`, "<!doctype", "<html", "<table", "<?xml", `{"`, "{\n", `[{`, `["`, "[\n"}
	return !strings.ContainsRune(text, 0) && !slices.ContainsFunc(others, func(sign string) bool { return strings.HasPrefix(start, sign) })
}

func (r *reader) edit() error {
	for _, place := range slices.Sorted(maps.Keys(r.choices.Edits)) {
		at := slices.IndexFunc(r.Rows, func(row Row) bool { return row.Place == place })
		if at < 0 {
			return &Error{Problem: NoSuchLine, Value: string(place)}
		}
		r.Rows[at].apply(r.choices.Edits[place])
	}
	return nil
}

func (r *Row) apply(edit Edit) {
	r.Doubt = nil
	if name := textfile.Visible(edit.Name); name != "" && name != r.Name {
		r.aliases, r.Name = append([]string{r.Name}, r.aliases...), name
	}
	switch {
	case edit.Keep:
		r.Out, r.Doubt = "", checkName(r.Name, r.Line)
	case r.IsPupil():
		r.Out = Unticked
	}
}

// Doubts is everything that stands in the way of enrolling the list. It is empty for a clear one.
func (r *Reading) Doubts() (doubts []*Error) {
	if question := r.Open(); question != nil {
		return []*Error{question.Doubt}
	}
	for _, row := range r.Rows {
		if row.Doubt != nil {
			doubts = append(doubts, row.Doubt)
		}
	}
	switch pupils := len(r.Pupils()); {
	case pupils == 0 && len(doubts) == 0:
		return []*Error{{Problem: Empty}}
	case pupils > MostPupils:
		return []*Error{{Problem: TooMany}}
	}
	return doubts
}

// Pupils is the rows that are not left out, in the order of the file.
func (r *Reading) Pupils() (pupils []roster.Listed) {
	for _, row := range r.Rows {
		if row.IsPupil() {
			pupils = append(pupils, roster.Listed{Name: row.Name, Aliases: row.aliases})
		}
	}
	return pupils
}

// Skipped numbers the lines that a teacher may not expect to be left out.
func (r *Reading) Skipped() []int {
	return r.lines(func(row Row) bool { return !slices.Contains([]Reason{"", Headings, OtherClass, Unticked}, row.Out) })
}

// WithNotes numbers the lines on which something beside a pupil's name was dropped.
func (r *Reading) WithNotes() []int {
	return r.lines(func(row Row) bool { return row.IsPupil() && row.HadNote })
}

func (r *Reading) lines(wanted func(Row) bool) (lines []int) {
	for _, row := range r.Rows {
		if wanted(row) {
			lines = append(lines, row.Line)
		}
	}
	return slices.Compact(lines)
}
