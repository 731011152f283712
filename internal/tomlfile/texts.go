package tomlfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/textfile"
)

// Written is a text in a file, with where it is.
type Written struct {
	Key, Text string
	Line      int
}

// Texts returns every text in a file, whatever its key, or none if the file is not TOML.
func (s Source) Texts() (texts []Written) {
	root, _ := Parse(s.Name, s.Data)
	if root == nil {
		return nil
	}
	// A value's type is the decoder's choice.
	var gather func(path, key string, value any)
	gather = func(path, key string, value any) {
		switch value := value.(type) {
		case string:
			texts = append(texts, Written{key, textfile.Printable(value), root.file.lines[path]})
		case map[string]any:
			for _, name := range slices.Sorted(maps.Keys(value)) {
				gather(path+"."+pathName(name), strings.TrimPrefix(key+"."+name, "."), value[name])
			}
		case []map[string]any:
			for i, table := range value {
				gather(path+"."+strconv.Itoa(i), "", table)
			}
		case []any:
			for i, item := range value {
				gather(path+"."+strconv.Itoa(i), key, item)
			}
		}
	}
	gather("", "", root.values)
	return texts
}
