package server

import (
	"net/http"
	"os"
	"path/filepath"
)

func (s *Server) backupRoutes() {
	s.teacherPage("GET /teacher/backup", (*teacherVisit).backup)
}

func (v *teacherVisit) backup() {
	// Beside the database, so that no copy of it is ever in a shared temporary folder.
	folder, err := os.MkdirTemp(filepath.Dir(v.store.Path()), ".backup-")
	if v.failed(err) {
		return
	}
	defer func() { _ = os.RemoveAll(folder) }() // nothing more can be done
	name := v.store.BackupName(v.server.now())
	if path := filepath.Join(folder, name); !v.failed(v.store.Backup(path)) {
		v.attach(name, "application/vnd.sqlite3")
		http.ServeFile(v.w, v.r, path)
	}
}
