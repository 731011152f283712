package transfer

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"ficheall/internal/learn/export"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

const megabyte = 1 << 20

// MaxSize is in bytes. A busy year's work is about one megabyte.
const MaxSize = 32 * megabyte

// Real work of MaxSize has fewer objects and lessons than these. More would take too much memory or time.
const (
	mostObjects = MaxSize / 64
	mostLessons = 5000
)

// Why a file is refused, besides an [*export.ValueError].
var (
	ErrTooBig   = errors.New("the file is too big to be a learner's work")
	ErrEmpty    = errors.New("the file is empty")
	ErrNotWork  = errors.New("the file is not a learner's work")
	ErrBackup   = errors.New("the file is a backup")
	ErrHandIn   = errors.New("the file is homework that was handed in")
	ErrSheet    = errors.New("the file is a spreadsheet")
	ErrCutShort = errors.New("the end of the file is missing")
	ErrDamaged  = errors.New("the file is damaged")
	ErrNewer    = errors.New("a later release wrote the file")
)

var refusals = map[error]locales.ID{
	ErrEmpty: "transfer.error.empty", ErrNotWork: "transfer.error.not-work", ErrBackup: "transfer.error.backup",
	ErrHandIn: "transfer.error.hand-in", ErrSheet: "transfer.error.sheet", ErrCutShort: "transfer.error.cut-short",
	ErrDamaged: "transfer.error.damaged", ErrNewer: "transfer.error.newer",
}

// Explain words an error of [Read]. Any other is taken for one of [File.Into], which the store caused.
func Explain(p present.Presenter, err error) string {
	if bad, isBad := errors.AsType[*export.ValueError](err); isBad {
		return p.Say("transfer.error.value", locales.Args{Key: textfile.Excerpt(bad.Field)})
	}
	if errors.Is(err, ErrTooBig) {
		return p.Say("transfer.error.too-big", locales.Args{Number: MaxSize / megabyte})
	}
	for refusal, id := range refusals {
		if errors.Is(err, refusal) {
			return p.Text(id)
		}
	}
	return p.Text("transfer.error.unsaved")
}

// How the files begin that are likely to be given by mistake.
const (
	backupMark = "SQLite format 3\x00"
	sheetMark  = "name,attempt,activity,"
)

// Read takes the JSON of an export, by this release or an earlier one. It refuses the whole file for any fault.
func Read(data []byte) (*File, error) {
	switch {
	case bytes.HasPrefix(data, []byte(backupMark)):
		return nil, ErrBackup
	case len(data) > MaxSize:
		return nil, ErrTooBig
	}
	text := strings.TrimSpace(textfile.WithoutFence(textfile.Decode(data)))
	if !strings.HasPrefix(text, "{") {
		return nil, whatElse(text)
	}
	if strings.Count(text, "{") > mostObjects {
		return nil, ErrTooBig
	}
	if err := checkFormat(text); err != nil {
		return nil, err
	}
	var written export.Export
	if err := json.Unmarshal([]byte(text), &written); err != nil {
		return nil, faultIn(err)
	}
	if len(written.Lessons) > mostLessons {
		return nil, ErrTooBig
	}
	kept, err := written.Kept()
	if err != nil {
		return nil, err
	}
	return &File{Name: kept.Profile.Name, kept: kept}, nil
}

func whatElse(text string) error {
	switch {
	case text == "":
		return ErrEmpty
	case strings.HasPrefix(strings.ReplaceAll(text[:min(len(text), len(sheetMark))], ";", ","), sheetMark):
		return ErrSheet
	case homework.HasHandIn(text):
		return ErrHandIn
	}
	return ErrNotWork
}

// checkFormat comes first, since another format may give a field another type.
func checkFormat(text string) error {
	var head struct {
		Format   *int      `json:"format"`
		Attempts *presence `json:"attempts"`
		Lessons  *presence `json:"lessons"`
		Name     *presence `json:"name"`
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&head)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return ErrCutShort
	case err != nil:
		return faultIn(err)
	case head.Format != nil && *head.Format > export.Format:
		return ErrNewer
	case head.Format == nil || *head.Format != export.Format || head.Attempts == nil || head.Lessons == nil || head.Name == nil:
		return ErrNotWork
	}
	return nil
}

// presence takes any value, and keeps none.
type presence struct{}

func (*presence) UnmarshalJSON([]byte) error { return nil }

func faultIn(err error) error {
	if wrong, isWrong := errors.AsType[*json.UnmarshalTypeError](err); isWrong && wrong.Field != "" {
		return &export.ValueError{Field: wrong.Field}
	}
	return ErrDamaged
}
