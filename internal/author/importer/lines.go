package importer

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"ficheall/internal/textfile"
)

const maxLineBytes = 64 << 10

type line struct {
	number int
	text   string // without surrounding spaces
	cut    bool   // it was over maxLineBytes
}

// lineReader reads numbered lines, and can look ahead.
type lineReader struct {
	in     *bufio.Reader
	queue  []line
	number int
	ended  bool
	err    error
}

func newLineReader(r io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReaderSize(r, maxLineBytes)}
}

// peek returns the line that comes after n others.
func (r *lineReader) peek(n int) (line, bool) {
	for len(r.queue) <= n && !r.ended {
		data, err := r.in.ReadSlice('\n')
		r.number++
		l := line{number: r.number, text: strings.Trim(string(data), " \n")}
		for errors.Is(err, bufio.ErrBufferFull) {
			l.cut = true
			_, err = r.in.ReadSlice('\n')
		}
		r.ended = err != nil
		if r.ended && !errors.Is(err, io.EOF) {
			r.err = err
		} else {
			r.queue = append(r.queue, l)
		}
	}
	if n >= len(r.queue) {
		return line{}, false
	}
	return r.queue[n], true
}

func (r *lineReader) skip(n int) { r.queue = r.queue[n:] }

// lineEntries yields what read makes of each line that is no comment, unless that is nil.
func lineEntries(r *lineReader, read func(line) *entry) entries {
	return func(yield func(*entry, error) bool) {
		number := 0
		for l, ok := r.peek(0); ok; l, ok = r.peek(0) {
			r.skip(1)
			var e *entry
			switch {
			case l.cut:
				e = &entry{problem: &Problem{Code: TooBig}}
			case !isComment(l.text):
				e = read(l)
			}
			if e == nil {
				continue
			}
			e.line, e.number = l.number, number+1
			number += 1 + e.laterRows
			if !yield(e, nil) {
				return
			}
		}
		if r.err != nil {
			yield(nil, r.err)
		}
	}
}

// isComment takes care over "#NAME?", which a spreadsheet can make of an id.
func isComment(text string) bool {
	if strings.HasPrefix(text, "#") {
		return !boardAnywhere.MatchString(text) || strings.HasPrefix(text, "# ") || boardAtStart.MatchString(text[1:])
	}
	return strings.TrimSpace(text) == "" || strings.HasPrefix(text, "//") || strings.HasPrefix(text, textfile.Fence) || text[0] == '%'
}
