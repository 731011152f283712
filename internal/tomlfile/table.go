package tomlfile

import (
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/textfile"
)

// maxFaults keeps a file that is nothing but faults from taking long.
const maxFaults = 1000

type file struct {
	name   string
	lines  map[string]int
	root   *Table
	faults []Fault
	count  int // goes on rising after maxFaults
}

// Table hands out the values of one TOML table. A bad value is noted as a fault
// and read as absent; a key that nobody asks for is a fault too.
type Table struct {
	file   *file
	path   string
	prefix string         // how its keys begin in a message, such as "title."
	values map[string]any // as the decoder gives them
	asked  []string
	// lenient is set when a fault has made it impossible to say which keys belong.
	lenient  bool
	closed   bool
	children []*Table
}

func (t *Table) child(name, prefix string, values map[string]any) *Table {
	child := &Table{file: t.file, path: t.path + "." + name, prefix: prefix, values: values}
	t.children = append(t.children, child)
	return child
}

// File returns the name of the table's file.
func (t *Table) File() string { return t.file.name }

// Line returns the line of a key, or of the table if it lacks that key.
func (t *Table) Line(key string) int {
	if line, ok := t.file.lines[t.path+"."+pathName(key)]; ok {
		return line
	}
	return max(t.file.lines[t.path], 1)
}

// Report notes a fault in a key, filling in where it is.
func (t *Table) Report(key string, fault Fault) {
	t.file.count++
	if t.file.isFull() {
		return
	}
	fault.File, fault.Key, fault.Value = t.file.name, textfile.Excerpt(t.prefix+key), textfile.Excerpt(fault.Value)
	if fault.Line == 0 {
		fault.Line = t.Line(key)
	}
	if !slices.Contains(t.file.faults, fault) {
		t.file.faults = append(t.file.faults, fault)
	}
}

func (f *file) isFull() bool { return len(f.faults) >= maxFaults || f.count > 2*maxFaults }

// FaultCount returns how many faults have been noted in the file so far.
func (t *Table) FaultCount() int { return t.file.count }

// Has reports whether a key is present, and accepts it as a known one.
func (t *Table) Has(key string) bool {
	if !slices.Contains(t.asked, key) {
		t.asked = append(t.asked, key)
	}
	return t.values[key] != nil
}

// Require notes a fault for each key that is absent, and reports whether all are present.
func (t *Table) Require(keys ...string) bool {
	before := t.FaultCount()
	for _, key := range keys {
		if !t.Has(key) {
			t.Report(key, Fault{Code: MissingKey})
		}
	}
	return t.FaultCount() == before
}

func get[T any](t *Table, key string, otherwise Code) (T, bool) {
	value, ok := t.values[key].(T)
	if t.Has(key) && !ok {
		t.Report(key, Fault{Code: otherwise})
	}
	return value, ok
}

// String returns text without control characters or surrounding space.
func (t *Table) String(key string) string {
	text, _ := get[string](t, key, WantText)
	return strings.TrimSpace(textfile.Printable(text))
}

// Bool returns false for an absent key.
func (t *Table) Bool(key string) bool {
	value, _ := get[bool](t, key, WantBool)
	return value
}

// Int returns a number within a range, or 0 for an absent key.
func (t *Table) Int(key string, least, most int) int {
	n, ok := get[int64](t, key, WantNumber)
	if ok && (n < int64(least) || n > int64(most)) {
		t.Report(key, Fault{Code: OutOfRange, Value: strconv.FormatInt(n, 10), Want: strconv.Itoa(least) + "-" + strconv.Itoa(most)})
		return 0
	}
	return int(n)
}

// Item is one text of a list.
type Item struct {
	Text string
	Line int
}

// List returns a list of texts. One text alone counts as a list of one.
func (t *Table) List(key string) []Item {
	if _, alone := t.values[key].(string); alone {
		return []Item{{t.String(key), t.Line(key)}}
	}
	values, _ := get[[]any](t, key, WantList)
	var items []Item
	for i, value := range values {
		line := t.file.lines[t.path+"."+key+"."+strconv.Itoa(i)]
		if text, ok := value.(string); ok {
			items = append(items, Item{textfile.OneLine(text), line})
		} else {
			t.Report(key, Fault{Code: WantList, Line: line})
		}
	}
	return items
}

// isTable reports whether a key holds a table.
func (t *Table) isTable(key string) bool {
	_, ok := t.values[key].(map[string]any)
	return ok
}

// Table returns the table under a key; it is empty if the key is absent.
func (t *Table) Table(key string) *Table {
	values, _ := get[map[string]any](t, key, WantTable)
	child := t.child(key, t.prefix+key+".", values)
	if values == nil {
		t.file.lines[child.path] = t.Line(key)
	}
	return child
}

// Tables returns the tables written as [[key]].
func (t *Table) Tables(key string) []*Table {
	list, ok := t.values[key].([]map[string]any)
	if inline, isList := t.values[key].([]any); isList {
		for _, value := range inline {
			if table, isTable := value.(map[string]any); isTable {
				list = append(list, table)
			}
		}
		ok = len(list) == len(inline)
	}
	if t.Has(key) && !ok {
		t.Report(key, Fault{Code: WantTables})
		return nil
	}
	tables := make([]*Table, len(list))
	for i, values := range list {
		tables[i] = t.child(key+"."+strconv.Itoa(i), "", values)
	}
	return tables
}
