package locales

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// A pack may reword any message, and one that names a message or a placeholder that
// has gone is refused whole. The list has each released id with its placeholders.
func TestReleasedMessagesAreKept(t *testing.T) {
	list, err := os.ReadFile("testdata/released.list")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(list)) {
		fields := strings.Fields(line)
		source := For(Irish).Source(ID(fields[0])) + For(English).Source(ID(fields[0]))
		if source == "" {
			t.Errorf("the message %s is gone", fields[0])
		}
		for _, name := range fields[1:] {
			if !slices.Contains(placeholderNames(source), name) {
				t.Errorf("the message %s has lost %s", fields[0], name)
			}
		}
	}
}
