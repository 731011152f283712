package alphabet

import (
	"sync"
	"syscall/js"
)

// A browser has Unicode's tables of order already, and they would be a twentieth of the download. One that
// lacks Irish takes English, which has the same order, and not its own language.
var browsersComparison = sync.OnceValue(func() js.Value {
	return js.Global().Get("Intl").Get("Collator").New([]any{irish, "en"}).Get("compare")
})

func newComparison() func(a, b string) int {
	return func(a, b string) int { return browsersComparison().Invoke(a, b).Int() }
}
