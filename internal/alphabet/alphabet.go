// Package alphabet puts words and names in the order of an Irish dictionary, where a fada does not move a word.
package alphabet

import "slices"

const irish = "ga"

// Sort orders items by a word of each. Items with the same word keep their order.
func Sort[T any](items []T, word func(T) string) {
	compare := newComparison()
	slices.SortStableFunc(items, func(a, b T) int { return compare(word(a), word(b)) })
}
