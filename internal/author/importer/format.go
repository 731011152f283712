package importer

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"ficheall/internal/textfile"
	"ficheall/rules"
)

const board = `[1-9a-zA-Z]{1,9}(?:(?:/|%2[fF])[1-9a-zA-Z]{1,9}){7}`

var (
	boardAnywhere = regexp.MustCompile(board)
	boardAtStart  = regexp.MustCompile(`^"?` + board)
	bzip2Start    = regexp.MustCompile(`^BZh\d1AY&SY`)
	pgnLine       = regexp.MustCompile(`^(?:\[\s*\w+\s*["“]|1\s*[.)]+\s*[a-hND♘][a-h]?[1-8]\b)`)
)

type readFormat func(io.Reader, moveReader) entries

// format is a kind of input, or "" for one that is not known.
type format string

const (
	pgnFormat format = "PGN"
	epdFormat format = "EPD"
	csvFormat format = "CSV"
)

var (
	readers     = map[format]readFormat{pgnFormat: readPGN, epdFormat: readEPD, csvFormat: readCSV}
	byExtension = map[string]format{".pgn": pgnFormat, ".epd": epdFormat, ".fen": epdFormat, ".csv": csvFormat, ".tsv": csvFormat}
)

func open(input io.Reader, name string, moves moveReader) (entries, error) {
	text, found, err := decode(input, name)
	if err != nil {
		return nil, err
	}
	if found == "" {
		return nil, ErrUnknownFormat
	}
	return readers[found](text, moves), nil
}

// decode returns the input as UTF-8, and tells its format by what it holds, or failing that
// by its name.
func decode(input io.Reader, name string) (io.Reader, format, error) {
	text := bufio.NewReaderSize(textfile.NewReader(input), maxLineBytes)
	head, err := text.Peek(maxLineBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, "", err
	}
	if !IsText(head) {
		return nil, "", ErrNotText
	}
	found := cmp.Or(sniff(string(head)), byExtension[strings.ToLower(filepath.Ext(name))])
	if found == "" && boardAnywhere.Match(head) {
		found = epdFormat
	}
	return text, found, nil
}

// HeadBytes is how much of a file IsText looks at.
const HeadBytes = 64

// IsText reports whether decoded input is neither a spreadsheet nor compressed.
// Zstandard, in which Lichess publishes, and bzip2 need not start with a zero byte.
func IsText(head []byte) bool {
	head = head[:min(len(head), HeadBytes)]
	return bytes.IndexByte(head, 0) < 0 && !bytes.HasPrefix(head, []byte("(µ/ý")) && !bzip2Start.Match(head)
}

func isFEN(text string) bool {
	_, err := rules.ParseFEN(text)
	return err == nil
}

func sniff(head string) format {
	hasTags := strings.Contains(head, `[Event "`) || strings.Contains(head, `[FEN "`)
	for text := range strings.Lines(head) {
		text = strings.TrimSpace(text)
		if isComment(text) {
			continue
		}
		cells := splitRow(text, delimiterOf(text))
		_, isHeader := readHeader(cells)
		switch guessed := guessColumns(cells); {
		case pgnLine.MatchString(text):
			return pgnFormat
		case isHeader, guessed.fen > 0, guessed.fen == 0 && guessed.moves > 0:
			return csvFormat
		case boardAtStart.MatchString(text), !hasTags && isFEN(text):
			return epdFormat
		}
	}
	return ""
}
