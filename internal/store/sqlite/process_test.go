package sqlite

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"ficheall/internal/dev/expect"
)

// roles are what the test binary does when a test starts it as another program.
var roles = map[string]func(*Store){
	"direct for ever": directForEver,
	"answer for ever": func(s *Store) {
		id := expect.Must(s.FindOrAdd("Aoife")).ID
		for {
			work := answer("b2", "c3")
			if err := s.Save(id, work); err != nil {
				panic(err)
			}
			fmt.Println(work.Attempt.ID)
		}
	},
	"answer 25 times": func(s *Store) {
		expect.Must(io.ReadAll(os.Stdin))
		named, unnamed := expect.Must(s.FindOrAdd("Aoife")), expect.Must(s.Unnamed())
		for range 25 {
			if err := errors.Join(s.Save(named.ID, answer("b2")), s.Save(unnamed.ID, answer("b2"))); err != nil {
				panic(err)
			}
		}
	},
}

func TestMain(m *testing.M) {
	if role := roles[os.Getenv("STORE_TEST_ROLE")]; role != nil {
		s := Open(os.Args[1])
		role(s)
		if err := s.Close(); err != nil {
			panic(err)
		}
		return
	}
	m.Run()
}

func child(t *testing.T, role, folder string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), expect.Must(os.Executable()), folder)
	cmd.Env, cmd.Stderr = append(os.Environ(), "STORE_TEST_ROLE="+role), os.Stderr
	return cmd
}

// killAfter kills a program in the middle of saving, and returns the attempts
// that it had said were saved.
func killAfter(t *testing.T, answers int, folder string) (acknowledged []int64) {
	cmd := child(t, "answer for ever", folder)
	lines := bufio.NewScanner(expect.Must(cmd.StdoutPipe()))
	expect.OK(t, cmd.Start())
	for lines.Scan() {
		acknowledged = append(acknowledged, expect.Must(strconv.ParseInt(lines.Text(), 10, 64)))
		if len(acknowledged) == answers {
			expect.OK(t, cmd.Process.Kill())
		}
	}
	if err := cmd.Wait(); err == nil || len(acknowledged) < answers {
		t.Fatalf("it ended by itself after %d answers: %v", len(acknowledged), err)
	}
	return acknowledged
}

func TestAKillLosesNothingAcknowledged(t *testing.T) {
	folder := t.TempDir()
	var acknowledged []int64
	// The longest run passes the point where the log is folded into the file.
	for _, answers := range []int{1, 7, 400, 30} {
		acknowledged = append(acknowledged, killAfter(t, answers, folder)...)
	}
	s := open(t, folder)
	expect.OK(t, s.Check())
	for _, id := range acknowledged {
		expect.Equal(t, len(expect.Must(s.Inputs(id))), 2)
	}
	record := expect.Must(s.Record(1))
	expect.Equal(t, len(stumblesIn(record)), 2*len(record.Attempts))
}

func TestFirstStartsAtOnce(t *testing.T) {
	for range 3 {
		folder := filepath.Join(t.TempDir(), "new")
		var copies []*exec.Cmd
		var gates []io.Closer
		for range 4 {
			cmd := child(t, "answer 25 times", folder)
			copies, gates = append(copies, cmd), append(gates, expect.Must(cmd.StdinPipe()))
			expect.OK(t, cmd.Start())
		}
		for _, gate := range gates {
			expect.OK(t, gate.Close())
		}
		for _, cmd := range copies {
			expect.OK(t, cmd.Wait())
		}
		s := open(t, folder)
		learners := expect.Must(s.Learners())
		expect.Equal(t, len(learners), 2)
		for _, learner := range learners {
			expect.Equal(t, len(expect.Must(s.Record(learner.ID)).Attempts), 100)
		}
	}
}
