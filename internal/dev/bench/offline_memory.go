package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/chromedp"
)

const memoryLookEvery = 100 * time.Millisecond

// tabMemory is the peak, in megabytes, of the largest renderer, which holds the page and its worker. It is 0 but on Linux.
type tabMemory struct {
	// own leaves out the files that it has mapped, which are chiefly Chromium's program. All its processes share those.
	own, resident float64
}

// watchMemory looks at the tab until the function that it returns is called.
func (w window) watchMemory() (stop func() tabMemory) {
	browser, result := chromedp.FromContext(w.ctx).Browser.Process().Pid, make(chan tabMemory)
	go func() {
		var peak tabMemory
		for {
			select {
			case result <- peak:
				return
			case <-time.After(memoryLookEvery):
				peak.look(browser)
			}
		}
	}()
	return sync.OnceValue(func() tabMemory { return <-result })
}

func (m *tabMemory) look(browser int) {
	for _, pid := range descendants(browser) {
		command, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid)) // it may have ended
		if strings.Contains(string(command), "--type=renderer") {
			m.own = max(m.own, memoryFigure(pid, "RssAnon:")+memoryFigure(pid, "RssShmem:"))
			m.resident = max(m.resident, peakMemory(pid))
		}
	}
}

func (m tabMemory) String() string {
	if m.own == 0 {
		return "not measured on this system"
	}
	return fmt.Sprintf("%.0f MB of its own (under %d: %s); %.0f MB with Chromium's shared files", m.own, mostInATab, target(m.own < mostInATab), m.resident)
}

func descendants(pid int) (all []int) {
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid)) // only Linux has it
	for _, thread := range threads {
		children, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%s/children", pid, thread.Name()))
		for field := range strings.FieldsSeq(string(children)) {
			child, _ := strconv.Atoi(field)
			all = slices.Concat(all, []int{child}, descendants(child))
		}
	}
	return all
}
