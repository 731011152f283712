package classlist

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"ficheall/internal/textfile"
)

// readWorkbook takes the one visible sheet that has a list. A sheet with headings
// outranks one without, which may be only notes.
func readWorkbook(data []byte) (list List, err error) {
	defer func() {
		if recover() != nil { // excelize trusts the indexes in a file
			list, err = List{}, &Error{Problem: OtherFormat}
		}
	}()
	book, err := openWorkbook(data)
	if err != nil {
		return List{}, err
	}
	defer func() { _ = book.Close() }() // it is all in memory
	sheets, err := visibleSheets(book)
	if err != nil {
		return List{}, err
	}
	if slices.ContainsFunc(sheets, sheet.hasHeadings) {
		sheets = slices.DeleteFunc(sheets, func(s sheet) bool { return !s.hasHeadings() })
	}
	if len(sheets) == 0 {
		return List{}, &Error{Problem: Empty}
	}
	if len(sheets) > 1 {
		var names []string
		for _, s := range sheets {
			names = append(names, s.name)
		}
		return List{}, &Error{Problem: SeveralSheets, Value: strings.Join(names, ", ")}
	}
	if list, err = sheets[0].list(); err == nil {
		list.Skipped = slices.Sorted(slices.Values(append(list.Skipped, sheets[0].hidden...)))
	}
	return list, err
}

func openWorkbook(data []byte) (*excelize.File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, &Error{Problem: OtherFormat}
	}
	room := uint64(largestUnzipped)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return nil, &Error{Problem: TooLarge}
		}
		room -= file.UncompressedSize64
	}
	// With the two limits equal, no part of a class list is put in a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: largestUnzipped, UnzipXMLSizeLimit: largestUnzipped})
	if err != nil || book.SheetCount == 0 {
		return nil, &Error{Problem: OtherFormat}
	}
	return book, nil
}

type sheet struct {
	table
	name string
	// hidden numbers the rows that a filter keeps from view.
	hidden []int
}

func (s sheet) hasHeadings() bool {
	at, _ := findHeadings(s.rows)
	return at >= 0
}

func visibleSheets(book *excelize.File) (sheets []sheet, err error) {
	names := book.GetSheetList()
	if len(names) > mostSheets {
		return nil, &Error{Problem: TooLarge}
	}
	for _, name := range names {
		if visible, _ := book.GetSheetVisible(name); !visible { // a bad name is no sheet
			continue
		}
		s, err := readSheet(book, name)
		if _, ours := errors.AsType[*Error](err); ours {
			return nil, err
		} else if err != nil {
			return nil, &Error{Problem: OtherFormat}
		}
		if len(s.rows) > 0 {
			sheets = append(sheets, s)
		}
	}
	return sheets, nil
}

func readSheet(book *excelize.File, name string) (s sheet, err error) {
	s.name = name
	rows, err := book.Rows(name)
	if err != nil {
		return s, err
	}
	defer func() { err = cmp.Or(err, rows.Error(), rows.Close()) }()
	for line := 1; line <= excelize.TotalRows && rows.Next(); line++ {
		hidden := rows.GetRowOpts().Hidden
		cells, err := rows.Columns()
		if err != nil {
			return s, err
		}
		cells = cells[:min(len(cells), mostColumns)]
		for i, cell := range cells {
			cells[i] = textfile.Decode([]byte(cell))
		}
		if hidden && len(cells) > 0 {
			s.hidden = append(s.hidden, line)
		} else if err := s.add(line, cells); err != nil {
			return s, err
		}
		if len(s.hidden) > mostRows {
			return s, &Error{Problem: TooMany}
		}
	}
	return s, nil
}
