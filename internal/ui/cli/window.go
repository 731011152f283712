package cli

import "ficheall/internal/ui/line"

// holdWindow waits for Enter after an error. The window of a double-click on Windows
// would otherwise close before anyone could read it.
func (a *app) holdWindow(doubleClicked bool) {
	if doubleClicked {
		a.warn(a.Text("line.go-on"))
		line.NewReader(a.in).Line()
	}
}
