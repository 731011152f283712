//go:build unix

package sqlite

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/storage"
)

func init() {
	report := func(s *Store) {
		fmt.Print(len(expect.Must(s.Record(1)).Attempts), " ", storage.ProblemOf(s.Save(1, answer("b2"))), " ", len(expect.Must(s.Record(1)).Attempts))
	}
	roles["without rights"] = func(s *Store) {
		// Nothing is read-only to root.
		if os.Geteuid() == 0 {
			expect.Must(0, syscall.Setuid(65534))
		}
		report(s)
	}
	// A limit on file size fails every write, though not with the error of a full disk.
	roles["without room"] = func(s *Store) {
		expect.Must(0, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{}))
		report(s)
	}
}

func TestADiskThatTakesNothingCanStillBeRead(t *testing.T) {
	for role, problem := range map[string]storage.Problem{"without rights": storage.ReadOnly, "without room": storage.Failed} {
		for _, killed := range []bool{false, true} {
			t.Run(fmt.Sprint(role, ", killed ", killed), func(t *testing.T) {
				folder, attempts := filepath.Dir(filled(t).Path()), 20
				if killed {
					killAfter(t, 5, folder)
					s := open(t, folder)
					attempts = len(expect.Must(s.Record(1)).Attempts)
					expect.OK(t, s.Close())
					expect.OK(t, os.Remove(s.Path()+indexSuffix))
				}
				if problem == storage.ReadOnly {
					expect.OK(t, os.Chmod(filepath.Dir(folder), 0o755))
					expect.OK(t, os.Chmod(folder, 0o555))
					t.Cleanup(func() { _ = os.Chmod(folder, 0o755) })
				}
				expect.Equal(t, string(expect.Must(child(t, role, folder).Output())), fmt.Sprintf("%d %s %d", attempts, problem, attempts))
				expect.Equal(t, len(expect.Must(open(t, folder).Record(1)).Attempts), attempts)
			})
		}
	}
}
