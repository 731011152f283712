package present

import (
	"slices"
	"strings"
)

// Dotted puts details on one line, and leaves out those that are empty.
func Dotted(details ...string) string {
	given := slices.DeleteFunc(slices.Clone(details), func(detail string) bool { return detail == "" })
	return strings.Join(given, " · ")
}
