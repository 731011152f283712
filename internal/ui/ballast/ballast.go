// Package ballast spares start-up its garbage collections. The libraries' own
// set-up would cause several, which free almost nothing.
//
// It must import nothing, not even runtime/debug, or Go would set it up after them.
package ballast

// ballast is never touched, so it takes no real memory, but the collector lets the
// heap grow by as much again before it runs.
var ballast = make([]byte, 16<<20) //nolint:unused // holding it is its use

// Release lets the next collection restore the usual pace.
func Release() { ballast = nil }
