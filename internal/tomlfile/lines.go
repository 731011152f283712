package tomlfile

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// index holds the lines that the decoder does not keep.
type index struct {
	lines    map[string]int // of every key and list item, by a path such as ".step.2.stars.0"
	tooDeep  int            // where nesting passes MaxDepth, or 0
	unclosed int            // where the first list or long text that seems to have no end begins, or 0
}

// indexLines scans any text; bad syntax is left to the decoder.
func indexLines(text string) index {
	s := &scanner{rest: text, line: 1, index: index{lines: map[string]int{}}, counts: map[string]int{}}
	table := ""
	s.skipBlank()
	for s.rest != "" && s.tooDeep == 0 {
		if s.take("[") {
			table = s.header()
		} else {
			s.pair(table)
		}
		s.skipBlank()
	}
	return s.index
}

type scanner struct {
	index
	rest   string
	line   int
	counts map[string]int // how many [[tables]] a path has had
}

func (s *scanner) neverClosed(opened int) { s.unclosed = cmp.Or(s.unclosed, opened) }

func (s *scanner) advance(n int) {
	n = min(n, len(s.rest))
	s.line += strings.Count(s.rest[:n], "\n")
	s.rest = s.rest[n:]
}

func (s *scanner) take(prefix string) bool {
	if !strings.HasPrefix(s.rest, prefix) {
		return false
	}
	s.advance(len(prefix))
	return true
}

func (s *scanner) until(stops string) string {
	end := strings.IndexAny(s.rest, stops)
	if end < 0 {
		end = len(s.rest)
	}
	passed := s.rest[:end]
	s.advance(end)
	return passed
}

func (s *scanner) skipBlank() {
	for {
		s.advance(len(s.rest) - len(strings.TrimLeft(s.rest, " \t\n")))
		if !s.take("#") {
			return
		}
		s.until("\n")
	}
}

func (s *scanner) enter(path, name string) string {
	path += "." + name
	if _, known := s.lines[path]; !known {
		s.lines[path] = s.line
	}
	if strings.Count(path, ".") > MaxDepth && s.tooDeep == 0 {
		s.tooDeep, s.rest = s.line, ""
	}
	return path
}

// key reads a dotted key. A name that is a list of tables means its latest.
func (s *scanner) key(path string) string {
	for {
		s.rest = strings.TrimLeft(s.rest, " \t")
		name, quoted := s.text()
		if !quoted {
			name = s.until(".=] \t\n")
		}
		path = s.enter(path, pathName(name))
		s.rest = strings.TrimLeft(s.rest, " \t")
		if !s.take(".") {
			return path
		}
		if count := s.counts[path]; count > 0 {
			path += "." + strconv.Itoa(count-1)
		}
	}
}

// pathName keeps paths short and their dots meaningful, whatever the key.
func pathName(key string) string { return strings.ReplaceAll(key[:min(len(key), 64)], ".", "_") }

func (s *scanner) header() string {
	isList := s.take("[")
	path := s.key("")
	if isList {
		s.counts[path]++
		path = s.enter(path, strconv.Itoa(s.counts[path]-1))
	}
	s.until("\n")
	return path
}

func (s *scanner) pair(table string) {
	path := s.key(table)
	if s.take("=") {
		s.value(path)
	} else {
		s.advance(1)
	}
}

func (s *scanner) value(path string) {
	s.rest = strings.TrimLeft(s.rest, " \t")
	switch {
	case s.take("["):
		s.items("]", func(i int) { s.value(s.enter(path, strconv.Itoa(i))) })
	case s.take("{"):
		s.items("}", func(int) { s.pair(path) })
	default:
		if _, quoted := s.text(); !quoted {
			s.until(",]}#\n")
		}
	}
}

func (s *scanner) items(closer string, item func(index int)) {
	opened := s.line
	for i := 0; ; i++ {
		s.skipBlank()
		if s.take(closer) {
			return
		}
		if s.rest == "" || closer == "]" && s.line > opened && startsStatement(s.rest) {
			s.neverClosed(opened)
			return
		}
		item(i)
		s.skipBlank()
		if s.take(",") {
			continue
		}
		if !s.take(closer) && (s.rest == "" || s.line > opened && startsStatement(s.rest)) {
			s.neverClosed(opened)
		}
		return
	}
}

var statement = regexp.MustCompile(`^(?:[\w.-]+ *=|\[\[?(?:step|puzzle|notes|message|term)\b)`)

// startsStatement reports whether text begins with a key or a table's header.
func startsStatement(text string) bool {
	return statement.MatchString(text[:min(len(text), 80)])
}

var endsInKey = regexp.MustCompile(`\n[ \t]*[\w.-]+ *= *$`)

// text passes a quoted string of any of the four kinds, if one comes next.
func (s *scanner) text() (content string, quoted bool) {
	for _, quote := range []string{`"""`, `'''`, `"`, `'`} {
		if !s.take(quote) {
			continue
		}
		end := 0
		for end < len(s.rest) && !strings.HasPrefix(s.rest[end:], quote) && (len(quote) == 3 || s.rest[end] != '\n') {
			if s.rest[end] == '\\' && quote[0] == '"' {
				end++
			}
			end++
		}
		content = s.rest[:min(end, len(s.rest))]
		// What ends a long text that was left open is the start of the next one.
		if len(quote) == 3 && (end >= len(s.rest) || endsInKey.MatchString(content[max(len(content)-80, 0):])) {
			s.neverClosed(s.line)
		}
		s.advance(end)
		// A long string may end in quotes of its own.
		s.rest = strings.TrimLeft(s.rest, quote[:1])
		return content, true
	}
	return "", false
}
