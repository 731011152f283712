package tomlfile

import (
	"io"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"ficheall/internal/disk"
	"ficheall/internal/textfile"
)

// Limits on a pack.
const (
	MaxPackBytes   = 32 << 20
	MaxPackEntries = 5000
)

// Source is a file as it was saved.
type Source struct {
	Name string
	Data []byte
}

// Kind is what a file holds.
type Kind string

// The kinds of file, each named for its [[table]].
const (
	Lesson   Kind = "step"
	Puzzles  Kind = "puzzle"
	Messages Kind = "message"
	Terms    Kind = "term"
	Weeks    Kind = "week"
)

// Schedule is a file of the built-in calendar, known by its name, SchedulePattern.
const Schedule Kind = "schedule"

// SchedulePattern has a daily level in place of its star.
const SchedulePattern = "schedule/level-*.toml"

var kindMark = regexp.MustCompile(`(?mi)^[ \t]*(?:\[\[?[ \t]*(step|puzzle|message|term|week)s?[ \t]*\]|(step|puzzle|message|term|week)[ \t]*=[ \t]*\[)`)

// Kind tells by its tables what a file holds, so that a file may have any name
// and lie anywhere in a pack.
func (s Source) Kind() Kind {
	if isSchedule, _ := path.Match(SchedulePattern, s.Name); isSchedule {
		return Schedule
	}
	if mark := kindMark.FindStringSubmatch(textfile.Decode(s.Data)); mark != nil {
		return Kind(strings.ToLower(mark[1] + mark[2]))
	}
	return Lesson
}

// Walk reads every TOML file, in order of name, passing over hidden ones.
func Walk(fsys fs.FS) (sources []Source, faults []Fault) {
	names, faults := find(fsys)
	for _, name := range names {
		source, fault := ReadFile(fsys, name)
		if fault != nil {
			faults = append(faults, *fault)
			continue
		}
		sources = append(sources, source)
	}
	return sources, faults
}

// find measures the pack before any of it is read, so that a huge one is refused at once.
func find(fsys fs.FS) (names []string, faults []Fault) {
	var size, entries int64
	_ = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		switch lower := strings.ToLower(name); {
		case err != nil:
			faults = append(faults, Fault{File: name, Code: Unreadable, Err: err})
		case name != "." && strings.ContainsAny(entry.Name()[:1], ".~"):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case strings.HasSuffix(lower, ".toml.txt"):
			faults = append(faults, Fault{File: name, Code: HiddenEnding})
		case strings.HasSuffix(lower, ".toml") && !entry.IsDir():
			// A link counts as what it leads to.
			if info, err := fs.Stat(fsys, name); err == nil {
				size += min(info.Size(), MaxBytes)
			}
			names = append(names, name)
		}
		entries++
		if size > MaxPackBytes || entries > MaxPackEntries {
			names = nil
			faults = []Fault{{File: ".", Code: PackTooBig, Value: strconv.Itoa(MaxPackEntries), Want: strconv.Itoa(MaxPackBytes >> 20)}}
			return fs.SkipAll
		}
		return nil
	})
	return names, faults
}

// ReadFile reads one file, unless it is over the limit or is no ordinary file.
func ReadFile(fsys fs.FS, name string) (Source, *Fault) {
	unreadable := func(err error) (Source, *Fault) { return Source{}, &Fault{File: name, Code: Unreadable, Err: err} }
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return unreadable(err)
	}
	if !info.Mode().IsRegular() {
		return Source{}, &Fault{File: name, Code: NotPlainText}
	}
	file, err := disk.Patiently(name, fsys.Open)
	if err != nil {
		return unreadable(err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return unreadable(err)
	}
	if len(data) > MaxBytes {
		fault := tooBig(name)
		return Source{}, &fault
	}
	return Source{name, data}, nil
}
