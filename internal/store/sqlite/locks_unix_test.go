//go:build unix

package sqlite

import (
	"database/sql"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/storage"
)

func init() {
	roles["come and go"] = func(s *Store) { expect.Must(s.Add("Cian")) }
}

// A program that has lost its lock is not seen by the next to close the file, which
// deletes the log under it. What it saves after that reaches nobody else.
func TestReadingWithoutLocksDoesNotDropThem(t *testing.T) {
	for name, read := range map[string]func(*Store){
		"inspecting the live file": func(s *Store) { expect.Must(s.Inspect(s.Path())) },
		"a read that the disk fails": func(s *Store) {
			failures := []error{&storage.Error{Problem: storage.Full}, nil}
			expect.OK(t, s.read(func(*sql.Tx) (err error) {
				err, failures = failures[0], failures[1:]
				return err
			}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := filled(t)
			expect.OK(t, s.Save(1, answer("b2")))
			read(s)
			expect.OK(t, s.Save(1, answer("b2")))
			expect.OK(t, child(t, "come and go", s.folder()).Run())
			expect.Equal(t, exists(s.Path()+logSuffix), true)
			expect.Equal(t, len(expect.Must(s.Learners())), 2)
		})
	}
}
