package textfile

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const chunkSize = 32 << 10

// NewReader gives the text that [Decode] would, without holding the whole file.
func NewReader(r io.Reader) io.Reader {
	source := bufio.NewReaderSize(r, chunkSize)
	head, err := source.Peek(2)
	if err != nil && err != io.EOF {
		return &stream{err: err}
	}
	if wide := UTF16(head); wide != nil {
		source = bufio.NewReaderSize(wide.NewDecoder().Reader(source), chunkSize)
	}
	return &stream{source: source}
}

type stream struct {
	source *bufio.Reader
	ready  string
	err    error
}

func (s *stream) Read(p []byte) (int, error) {
	for s.ready == "" {
		if s.err != nil {
			return 0, s.err
		}
		var chunk []byte
		chunk, s.err = s.source.Peek(chunkSize)
		if s.err == nil {
			chunk = chunk[:safeCut(chunk)]
		} else {
			chunk = bytes.TrimSuffix(chunk, []byte{0x1a})
		}
		s.ready = norm.NFC.String(tidy.Replace(withoutColour(toUTF8(chunk))))
		_, _ = s.source.Discard(len(chunk)) // these bytes were just peeked
	}
	n := copy(p, s.ready)
	s.ready = s.ready[n:]
	return n, nil
}

// safeCut finds a place that parts neither a letter from its fada nor CR from LF.
func safeCut(chunk []byte) int {
	for i := len(chunk) - 1; i > 0; i-- {
		if chunk[i] < utf8.RuneSelf && chunk[i-1] != '\r' {
			return i
		}
	}
	for i := len(chunk) - 1; i > 0; i-- {
		if utf8.RuneStart(chunk[i]) {
			return i
		}
	}
	return len(chunk)
}
