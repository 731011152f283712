// Command bench measures the figures in docs/developers/figures.md. Run it from the top of
// the checkout, with FICHEALL_TESTDATA naming the folder of public data.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A section prints its figures. It fails on a wrong answer, and only games fails on a slow one.
type section struct {
	name string
	run  func() error
}

var sections = []section{
	{"reviews", benchReviews}, // first, since it reports the memory that the process has taken
	{"verdicts", benchVerdicts},
	{"perft", benchPerft},
	{"problems", benchProblems},
	{"judge", benchJudge},
	{"daily", withProgram(benchDaily)},
	{"redraw", withProgram(benchRedraw)},
	{"classroom", withProgram(benchClassroom)},
	{"games", withProgram(benchGames)},
	{"year", withProgram(benchYear)},
	{"offline", benchOffline},
	{"matches", benchMatches},
}

func main() {
	var names []string
	for _, s := range sections {
		names = append(names, s.name)
	}
	only := flag.String("only", strings.Join(names, ","), "the `sections` to run, separated by commas")
	flag.Parse()
	chosen := strings.Split(*only, ",")
	for _, name := range append(flag.Args(), chosen...) {
		if flag.NArg() > 0 || !slices.Contains(names, name) {
			fmt.Fprintf(os.Stderr, "bench: unexpected %q\n", name)
			flag.Usage()
			os.Exit(2)
		}
	}

	runtime.GOMAXPROCS(1)
	fmt.Printf("%s %s/%s, %s, one thread\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, stockfishName())
	status := 0
	for _, s := range sections {
		if !slices.Contains(chosen, s.name) {
			continue
		}
		fmt.Printf("\n%s\n", s.name)
		if err := s.run(); err != nil {
			fmt.Fprintf(os.Stderr, "bench: %s: %v\n", s.name, err)
			status = 1
		}
	}
	os.Exit(status)
}

// withProgram builds ficheall in a scratch folder, for a section that runs it.
func withProgram(run func(folder, binary string) error) func() error {
	return func() error {
		folder, err := os.MkdirTemp("", "ficheall-bench")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(folder) }()
		binary := filepath.Join(folder, "ficheall.exe")
		if output, err := exec.Command("go", "build", "-o", binary, "ficheall/cmd/ficheall").CombinedOutput(); err != nil {
			return fmt.Errorf("go build: %w\n%s", err, output)
		}
		return run(folder, binary)
	}
}

func dataPath(name string) (string, error) {
	folder := os.Getenv("FICHEALL_TESTDATA")
	if folder == "" {
		return "", errors.New("FICHEALL_TESTDATA does not name the folder of public data")
	}
	return filepath.Join(folder, name), nil
}

// percentile returns the least time within which that share of the times fall.
func percentile(times []time.Duration, percent int) time.Duration {
	sorted := slices.Sorted(slices.Values(times))
	return sorted[(len(sorted)*percent+99)/100-1]
}

func ms(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

func target(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}
