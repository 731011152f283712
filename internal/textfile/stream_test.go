package textfile

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

func TestStreamDecodesAcrossChunks(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(strings.Repeat("rí ♔\r\n", chunkSize))
	for name, c := range map[string]struct{ saved, want string }{
		"empty":      {"", ""},
		"BOM":        {"\ufeffa\x1a", "a"},
		"colour":     {"\x1b[32mmate\x1b[0m", "mate"},
		"Latin-1":    {strings.Repeat("r\xed\r\n", chunkSize), strings.Repeat("rí\n", chunkSize)},
		"decomposed": {strings.Repeat("ri\u0301\r\r\n", chunkSize), strings.Repeat("rí\n", chunkSize)},
		"CR":         {strings.Repeat("ab\r", chunkSize), strings.Repeat("ab\n", chunkSize)},
		"no ASCII":   {strings.Repeat("♔", chunkSize), strings.Repeat("♔", chunkSize)},
		"UTF-16":     {wide, strings.Repeat("rí ♔\n", chunkSize)},
	} {
		got, err := io.ReadAll(NewReader(iotest.HalfReader(strings.NewReader(c.saved))))
		if err != nil || string(got) != c.want {
			t.Errorf("%s: %d bytes, want %d; error %v", name, len(got), len(c.want), err)
		}
	}
}

func TestStreamPassesOnAnError(t *testing.T) {
	for _, before := range []string{"", "text"} {
		_, err := io.ReadAll(NewReader(io.MultiReader(strings.NewReader(before), iotest.ErrReader(io.ErrClosedPipe))))
		if !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("after %q: %v", before, err)
		}
	}
}
