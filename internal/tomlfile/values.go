package tomlfile

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"ficheall/internal/textfile"
)

const longestID = 64

var wellFormedID = regexp.MustCompile(`^[\pL\pN][\pL\pN_.-]*$`)

// ID returns the required key "id".
func (t *Table) ID() string {
	before := t.FaultCount()
	t.Require("id")
	id := t.String("id")
	if t.FaultCount() == before && (!wellFormedID.MatchString(id) || utf8.RuneCountInString(id) > longestID) {
		t.Report("id", Fault{Code: BadID, Value: id})
	}
	return id
}

// IDs remembers where each id was first used.
type IDs map[string]string

// Claim returns a fault if the id is in use already.
func (ids IDs) Claim(id, file string, line int) (fault Fault, taken bool) {
	first, taken := ids[id]
	if !taken {
		ids[id] = file + ":" + strconv.Itoa(line)
		return Fault{}, false
	}
	return Fault{File: file, Line: line, Code: IDTwice, Key: "id", Value: id, Want: first}, true
}

// Text returns key.ga and key.en. One of them is enough.
func (t *Table) Text(key string) (ga, en string) {
	if !t.Has(key) {
		return "", ""
	}
	if !t.isTable(key) {
		t.Report(key, Fault{Code: WantLanguage})
		return "", ""
	}
	languages, before := t.Table(key), t.FaultCount()
	ga, en = languages.String("ga"), languages.String("en")
	if ga == "" && en == "" && t.FaultCount() == before {
		t.Report(key, Fault{Code: WantLanguage})
	}
	return ga, en
}

// Choices returns a list of values, each one of those allowed, whatever its case.
func Choices[T ~string](t *Table, key string, allowed []T) []T {
	var chosen []T
	for _, item := range t.List(key) {
		if value, ok := choose(t, key, item, allowed); ok {
			chosen = append(chosen, value)
		}
	}
	return chosen
}

// Choice returns one of the allowed values, or "" for an absent key.
func Choice[T ~string](t *Table, key string, allowed ...T) T {
	before := t.FaultCount()
	text := t.String(key)
	if !t.Has(key) || t.FaultCount() > before {
		return ""
	}
	value, _ := choose(t, key, Item{text, t.Line(key)}, allowed)
	return value
}

func choose[T ~string](t *Table, key string, item Item, allowed []T) (T, bool) {
	names := make([]string, len(allowed))
	for i, value := range allowed {
		names[i] = string(value)
		if strings.EqualFold(names[i], item.Text) {
			return value, true
		}
	}
	want := textfile.Nearest(item.Text, names)
	if want == "" {
		want = strings.Join(names, ", ")
	}
	t.Report(key, Fault{Code: UnknownValue, Line: item.Line, Value: item.Text, Want: want})
	return "", false
}

// IsZero reports whether a key holds the number 0.
func (t *Table) IsZero(key string) bool { return t.values[key] == int64(0) }
