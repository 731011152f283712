package classlist

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"

	"github.com/xuri/excelize/v2"

	"ficheall/internal/textfile"
)

// chooseSheet takes the one visible sheet that seems to have a list, and asks if several do.
func (r *reader) chooseSheet(data []byte) (*table, error) {
	sheets, err := readWorkbook(data)
	if err != nil {
		return nil, err
	}
	if len(sheets) == 0 {
		return nil, &Error{Problem: Empty}
	}
	var options, lists []Option
	for _, s := range sheets {
		names := s.likelyNames()
		options = append(options, Option{Value: s.name, Sample: sampleOf(names)})
		if at, _ := findHeadings(s.records); len(names) > 1 || len(names) == 1 && at >= 0 {
			lists = append(lists, options[len(options)-1])
		}
	}
	if len(lists) == 0 {
		lists = options
	}
	var doubt *Error
	if len(lists) > 1 {
		doubt = &Error{Problem: SeveralSheets, Value: listOf(lists)}
	} else if headsAdults(lists[0].Value) {
		doubt = &Error{Problem: AdultsSheet, Value: lists[0].Value}
	}
	chosen, err := r.ask(Sheet, options, findOption(options, lists[0].Value), doubt)
	if err != nil || r.Open() != nil {
		return nil, err
	}
	return &sheets[chosen].table, nil
}

func readWorkbook(data []byte) (sheets []sheet, err error) {
	defer func() {
		if recover() != nil { // excelize trusts the indexes in a file
			sheets, err = nil, &Error{Problem: OtherFormat}
		}
	}()
	book, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	defer func() { _ = book.Close() }() // it is all in memory
	return visibleSheets(book)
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
}

// likelyNames are those near the top of a sheet, read in the likeliest way.
func (s sheet) likelyNames() (names []string) {
	const enough = 30
	top := table{records: s.records[:min(len(s.records), enough)]}
	l, err := top.layout()
	if err != nil {
		return nil
	}
	for _, e := range pupilsIn((&walk{table: &top, layout: l, scheme: l.schemes[0]}).entries()) {
		if e.Doubt == nil || e.Doubt.Problem == Garbled {
			names = append(names, e.Name)
		}
	}
	return names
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
		if len(s.records) > 0 {
			sheets = append(sheets, s)
		}
	}
	return sheets, nil
}

func readSheet(book *excelize.File, name string) (s sheet, err error) {
	s.name = textfile.OneLine(name)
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
		if err := s.add(record{line, cells, hidden}); err != nil {
			return s, err
		}
	}
	return s, nil
}
