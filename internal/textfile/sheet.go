package textfile

import (
	"encoding/csv"
	"io"
	"regexp"
)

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
			cells[i] = formulaStart.ReplaceAllString(OneLine(cell), "$1'$2")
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
