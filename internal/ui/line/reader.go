package line

import (
	"bufio"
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
	// afterCR means that a line feed, if it comes next, belongs to the last line's ending.
	afterCR bool
}

// NewReader reads from a keyboard or a pipe.
func NewReader(source io.Reader) *Reader { return &Reader{source: bufio.NewReader(source)} }

// Line returns the next line without its ending, which may be LF, CRLF or CR, and
// false when there is none. It never waits for what may follow a CR.
func (r *Reader) Line() (string, bool) {
	r.sniff()
	var line []byte
	for {
		b, err := r.source.ReadByte()
		endsLastLine := r.afterCR && (b == '\n' || b == '\r' && r.lineFeedIsWaiting())
		r.afterCR = b == '\r'
		switch {
		case err != nil:
			return decoded(line), len(line) > 0
		case endsLastLine:
		case b == '\n', b == '\r':
			return decoded(line), true
		case len(line) < maxLineBytes:
			line = append(line, b)
		}
	}
}

// lineFeedIsWaiting finds CR CR LF, which is CRLF that Windows has converted again.
func (r *Reader) lineFeedIsWaiting() bool {
	next, _ := r.source.Peek(min(r.source.Buffered(), 1))
	return string(next) == "\n"
}

func decoded(line []byte) string {
	// The spaces keep a line that starts with a zero byte from being taken for UTF-16.
	text := textfile.Decode(append([]byte("  "), line...))
	return strings.TrimRight(strings.TrimPrefix(text, "  "), "\n")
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
