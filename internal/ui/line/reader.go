package line

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/transform"

	"ficheall/internal/textfile"
)

// maxLineBytes holds the longest game that can be played. The rest of a longer
// line is dropped, so that no input can exhaust memory.
const maxLineBytes = 256 << 10

// Reader reads lines in any common encoding.
type Reader struct {
	source  *bufio.Reader
	sniffed bool
}

// NewReader reads from a keyboard or a pipe.
func NewReader(source io.Reader) *Reader { return &Reader{source: bufio.NewReader(source)} }

// Line returns the next line without its ending, and false when there is none.
func (r *Reader) Line() (string, bool) {
	r.sniff()
	var line []byte
	for {
		part, err := r.source.ReadSlice('\n')
		line = append(line, part[:min(len(part), maxLineBytes-len(line))]...)
		if !errors.Is(err, bufio.ErrBufferFull) {
			// The spaces keep a line that starts with a zero byte from being taken for UTF-16.
			text := textfile.Decode(append([]byte("  "), line...))
			return strings.TrimRight(strings.TrimPrefix(text, "  "), "\n"), len(line) > 0
		}
	}
}

// sniff looks for UTF-16, which is what PowerShell writes, without waiting for
// more than has already arrived.
func (r *Reader) sniff() {
	if r.sniffed {
		return
	}
	r.sniffed = true
	if _, err := r.source.Peek(1); err != nil {
		// At a keyboard, an end of input is reported only once.
		r.source = bufio.NewReader(strings.NewReader(""))
		return
	}
	head, _ := r.source.Peek(min(r.source.Buffered(), 2))
	if wide := textfile.UTF16(head); wide != nil {
		r.source = bufio.NewReader(transform.NewReader(r.source, wide.NewDecoder()))
	}
}
