package line

import (
	"errors"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/internal/ui/term"
)

func TestHomeServesTheClassroomUntilItIsStopped(t *testing.T) {
	address := "http://127.0.0.1/" + strings.Repeat("long-", 30)
	var out strings.Builder
	lib, starts := library.New(), 0
	c := &Console{Library: lib, Style: term.Detect(&out, true), In: NewReader(strings.NewReader("11\n11\n\n1\n")), Out: &out, Piped: true}
	c.Classroom = func(present.Presenter) ([]string, func(), error) {
		starts++
		if starts == 1 {
			return nil, nil, errors.New("the port is taken")
		}
		return []string{"This way:\n" + address}, func() { out.WriteString("STOPPED") }, nil
	}
	c.Catalogue = lib.Catalogue("ga")
	c.Become(study.NewLearner(&memory.Store{}, profile.Profile{}, lib, time.Now))
	c.Home(t.Context())
	for _, want := range []string{"11) Don mhúinteoir", "the port is taken", "\n" + address + "\n", "> 1\nSTOPPED"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &out)
		}
	}
}
