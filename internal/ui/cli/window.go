package cli

import "ficheall/internal/ui/line"

// holdWindow waits for Enter after an error. The window of a double-click on Windows
// would otherwise close before anyone could read it.
func (sh *shell) holdWindow(doubleClicked bool) {
	if doubleClicked {
		sh.warn(sh.Text("line.go-on"))
		line.NewReader(sh.in).Line()
	}
}
