//go:build !js

package alphabet

import (
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

func newComparison() func(a, b string) int { return collate.New(language.Make(irish)).CompareString }
