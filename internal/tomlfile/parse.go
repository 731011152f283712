// Package tomlfile reads the project's TOML files key by key, and gathers every
// fault with its true line.
package tomlfile

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"

	"ficheall/internal/textfile"
)

// Format is the newest version of the file format.
const Format = 1

// Limits on one file.
const (
	MaxBytes = 1 << 20
	MaxDepth = 8
)

// Parse reads a file of this project. The table is nil if the file is not TOML
// or is of a newer format; otherwise faults come later, from [Table.Faults].
func Parse(name string, data []byte) (*Table, []Fault) {
	if len(data) > MaxBytes {
		return nil, []Fault{tooBig(name)}
	}
	text := textfile.Decode(data)
	if strings.Contains(text, "\x00") || bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return nil, []Fault{{File: name, Code: NotPlainText}}
	}
	text = textfile.WithoutFence(strings.Map(withoutControl, text))
	if strings.TrimSpace(text) == "" {
		return nil, []Fault{{File: name, Code: Empty}}
	}
	return parseText(name, text, strings.ContainsAny(text, curlyMarks))
}

func parseText(name, text string, mayStraighten bool) (*Table, []Fault) {
	index := indexLines(text)
	if index.tooDeep > 0 {
		return nil, []Fault{{File: name, Line: index.tooDeep, Code: TooDeep, Want: strconv.Itoa(MaxDepth)}}
	}
	values, err := decode(text)
	switch {
	case err != nil && mayStraighten:
		return parseText(name, straighten(text), false)
	case err != nil:
		return nil, syntaxFaults(name, text, err)
	}
	file := &file{name: name, lines: index.lines}
	root := &Table{file: file, values: values}
	file.root = root
	if format, _ := values["format"].(int64); format > Format {
		return nil, []Fault{{File: name, Line: root.Line("format"), Code: NewerFormat, Value: strconv.FormatInt(format, 10)}}
	}
	root.Require("format")
	root.Int("format", 1, Format)
	return root, nil
}

func tooBig(name string) Fault {
	return Fault{File: name, Code: TooBig, Want: strconv.Itoa(MaxBytes >> 20)}
}

func decode(text string) (values map[string]any, err error) {
	_, err = toml.Decode(text, &values)
	return values, err
}

// withoutControl drops what TOML forbids and no editor shows, such as the line
// and page breaks of a word processor.
func withoutControl(r rune) rune {
	switch {
	case r == '\v' || r == '\f':
		return ' '
	case unicode.IsControl(r) && r != '\n' && r != '\t':
		return -1
	}
	return r
}
