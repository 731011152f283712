package server

import (
	"net/http"
	"strconv"
	"time"
)

func (s *Server) backupRoutes() {
	s.bareTeacher("GET /teacher/backup", s.backup)
	s.bareTeacher("GET /teacher/saving", (*visit).tellOfSaving)
	s.restoreRoutes()
}

// backup is made in memory, so it works on a full disk and leaves no copy behind.
func (s *Server) backup(v *visit) {
	v.allow(backupTime)
	copied, err := s.keeper.CopyWithUnsaved(s.store.Copy)
	if err != nil {
		v.storeTrouble(err)
		return
	}
	defer func() { _ = copied.Close() }() // it is only memory
	size, err := copied.Size()
	if err != nil {
		v.storeTrouble(err)
		return
	}
	v.attach(s.store.BackupName(s.now()), "application/vnd.sqlite3")
	// By its length, the browser knows a download that was cut short.
	v.w.Header().Set("Content-Length", strconv.FormatInt(size, 10))
	_, _ = copied.WriteTo(v.w)
}

// allow gives a request longer than usual.
func (v *visit) allow(limit time.Duration) {
	connection, deadline := http.NewResponseController(v.w), time.Now().Add(limit)
	// These fail only on a connection that has gone.
	_ = connection.SetReadDeadline(deadline)
	_ = connection.SetWriteDeadline(deadline)
}
