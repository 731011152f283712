package proofread

import (
	"errors"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"

	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

var columns = []struct {
	heading locales.ID
	width   float64
}{
	{"author.column.name", 26}, {"author.column.irish", 52}, {"author.column.english", 52},
	{"author.column.correction", 52}, {"author.column.unsure", 40}, {"author.column.template", 52},
}

// rows starts with the headings, and leaves the corrections empty.
func rows(p present.Presenter, texts []Text) [][]string {
	var headings []string
	for _, column := range columns {
		headings = append(headings, p.Text(column.heading))
	}
	all := [][]string{headings}
	for _, text := range texts {
		all = append(all, []string{text.ID, text.GA, text.EN, "", p.Authored(text.Unsure), text.Template})
	}
	return all
}

// WriteCSV writes a reviewer's spreadsheet as CSV, with headings in the presenter's language.
func WriteCSV(w io.Writer, p present.Presenter, texts []Text) error {
	return textfile.WriteSheet(w, rows(p, texts))
}

// WriteWorkbook writes it as an Excel workbook, with the unsure rows shaded.
func WriteWorkbook(w io.Writer, p present.Presenter, texts []Text) (err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	const sheet = "Ficheall"
	plain, errPlain := book.NewStyle(cellStyle("", false))
	shaded, errShaded := book.NewStyle(cellStyle("FFF2CC", false))
	heading, errHeading := book.NewStyle(cellStyle("D9E2D5", true))
	if err := errors.Join(errPlain, errShaded, errHeading, book.SetSheetName(book.GetSheetName(0), sheet), layOut(book, sheet)); err != nil {
		return err
	}
	for i, row := range rows(p, texts) {
		style, number := plain, strconv.Itoa(i+1)
		if i == 0 {
			style = heading
		} else if texts[i-1].IsUnsure() {
			style = shaded
		}
		// A string is stored as a string, and so is never a formula.
		if err := errors.Join(book.SetSheetRow(sheet, "A"+number, &row), book.SetCellStyle(sheet, "A"+number, columnName(len(row)-1)+number, style)); err != nil {
			return err
		}
	}
	return book.Write(w)
}

func columnName(index int) string { return string(rune('A' + index)) }

// cellStyle has the text format, so that what a reviewer types stays text too.
func cellStyle(fill string, bold bool) *excelize.Style {
	const textFormat = 49
	style := &excelize.Style{
		NumFmt: textFormat, Font: &excelize.Font{Bold: bold, Family: "Calibri", Size: 11},
		Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"},
	}
	if fill != "" {
		style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{fill}}
	}
	return style
}

// layOut keeps the headings in view, and the columns on one page when printed.
func layOut(book *excelize.File, sheet string) error {
	const a4 = 9
	errs := []error{
		book.SetPanes(sheet, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		book.SetSheetProps(sheet, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		book.SetPageLayout(sheet, &excelize.PageLayoutOptions{Size: new(a4), Orientation: new("landscape"), FitToWidth: new(1), FitToHeight: new(0)}),
	}
	for i, column := range columns {
		errs = append(errs, book.SetColWidth(sheet, columnName(i), columnName(i), column.width))
	}
	return errors.Join(errs...)
}
