package line

import "strings"

// serveClassroom serves until the teacher stops it, which takes more than a stray Enter.
func (c *Console) serveClassroom() {
	directions, stop, err := c.Classroom(c.Presenter)
	if err != nil {
		c.Tell(err.Error())
		return
	}
	defer stop()
	for _, paragraph := range directions {
		sentence, addresses, _ := strings.Cut(paragraph, "\n")
		c.Tell("\n" + sentence)
		if addresses != "" {
			c.Print(addresses) // unwrapped, so that it can be clicked or copied
		}
	}
	c.menu(func() (string, []entry) {
		return c.Text("screen.classroom.keep-open"), []entry{{label: c.Text("screen.classroom.stop"), run: func() {}}}
	})
}
