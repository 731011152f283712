package server

import (
	"os"
	"os/exec"
	"runtime"
)

// OpenTeacherPage shows the teacher's page in their browser, and reports whether
// it could ask for one. The caller should show [Server.TeacherURL] as well.
func (s *Server) OpenTeacherPage() bool {
	command := []string{"xdg-open"}
	switch runtime.GOOS {
	case "windows":
		command = []string{"rundll32", "url.dll,FileProtocolHandler"}
	case "darwin":
		command = []string{"open"}
	default:
		// Without a desktop it would start a text browser.
		if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
			return false
		}
	}
	browser := exec.Command(command[0], append(command[1:], s.TeacherURL())...)
	if browser.Start() != nil {
		return false
	}
	go func() { _ = browser.Wait() }() // some stay until the browser is closed
	return true
}
