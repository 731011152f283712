package pages

import "cmp"

// Refusal is a reason for refusing a request, or 0 if there is none.
type Refusal int

// These are numbered as in HTTP, whose package is too large to bring into a browser.
const (
	BadRequest Refusal = 400
	NotThere   Refusal = 404
	tooLarge   Refusal = 413
	Unusable   Refusal = 422
	Failed     Refusal = 500
)

// Status is HTTP's.
func (r Refusal) Status() int {
	const ok = 200
	return cmp.Or(int(r), ok)
}
