package sqlite

import (
	"database/sql"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

func stumblesIn(record progress.Record) (all []progress.Stumble) {
	for _, a := range record.Attempts {
		all = append(all, a.Stumbles...)
	}
	return all
}

func sameWork(t *testing.T, got, want progress.Record) {
	t.Helper()
	expect.Equal(t, got.Attempts, want.Attempts)
	expect.Equal(t, got.Places, want.Places)
}

func fromRows(t *testing.T, s *Store, id profile.ID) (record progress.Record) {
	t.Helper()
	expect.OK(t, s.read(func(tx *sql.Tx) (err error) {
		record, err = selectRecord(tx, id)
		return err
	}))
	return record
}

func run(t *testing.T, s *Store, statement string, args ...any) {
	t.Helper()
	expect.OK(t, s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	}))
}

// Two programs save and read in turn, and now and then one of them starts afresh.
func TestCopiesOfARecordAgreeWithItsRows(t *testing.T) {
	folder, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	programs := []*Store{open(t, folder), open(t, folder)}
	id := expect.Must(programs[0].Add("Aoife")).ID
	var begun []progress.Change
	for n := range 5 * packEvery {
		s := programs[random.IntN(2)]
		if n == 0 || random.IntN(3) > 0 {
			begun = append(begun, answer())
		}
		change := &begun[max(len(begun)-1-random.IntN(3), 0)]
		in := illegal("b2")
		in.Order, in.Outcome = expect.Must(s.LatestOrder())+1, []exercise.Kind{exercise.Illegal, exercise.Hinted, exercise.Solved}[random.IntN(3)]
		change.Inputs = append(change.Inputs, in)
		change.Attempt.Order, change.Attempt.Stars = in.Order, max(change.Attempt.Stars, random.IntN(2))
		change.Place = &progress.Place{Lesson: fmt.Sprint("l", random.IntN(4)), Updated: noon, Order: in.Order, Done: random.IntN(50) == 0}
		expect.OK(t, s.Save(id, *change))
		reader := programs[random.IntN(2)]
		if random.IntN(10) == 0 {
			if random.IntN(4) == 0 {
				expect.OK(t, reader.Close())
			}
			sameWork(t, expect.Must(reader.Record(id)), fromRows(t, s, id))
		}
	}
}

func packedStore(t *testing.T) (*Store, progress.Record) {
	t.Helper()
	s := open(t, t.TempDir())
	id := expect.Must(s.Add("Aoife")).ID
	for range packEvery {
		expect.OK(t, s.Save(id, answer("b2")))
	}
	record := expect.Must(s.Record(id))
	expect.OK(t, s.Close())
	return s, record
}

func TestALongRecordIsReadWithoutItsRows(t *testing.T) {
	s, want := packedStore(t)
	run(t, s, "UPDATE attempt SET hints = 9") // which raises no revision
	sameWork(t, expect.Must(s.Record(1)), want)
	expect.Equal(t, fromRows(t, s, 1).Attempts[0].Hints, 9)
}

func TestADamagedCopyIsMadeAgain(t *testing.T) {
	s, want := packedStore(t)
	sound := packRecord(&want)
	changed := append([]byte{}, sound...)
	changed[len(changed)/2] ^= 1
	for _, data := range [][]byte{{}, sound[:len(sound)/2], changed} {
		run(t, s, "UPDATE packed_record SET data = ?", data)
		expect.OK(t, s.Close())
		sameWork(t, expect.Must(s.Record(1)), want)
		var stored []byte
		expect.OK(t, s.read(func(tx *sql.Tx) error { return tx.QueryRow("SELECT data FROM packed_record").Scan(&stored) }))
		expect.Equal(t, stored, sound)
	}
}

func TestErasingAndRestoringLeaveNoCopyOfARecord(t *testing.T) {
	s, _ := packedStore(t)
	other := open(t, t.TempDir())
	id := expect.Must(other.Add("Cian")).ID
	for range packEvery {
		expect.OK(t, other.Save(id, answer("c3", "d4")))
	}
	backup := filepath.Join(t.TempDir(), "backup.db")
	expect.OK(t, other.Backup(backup))
	expect.Must(s.Record(1))
	expect.Must(s.Restore(backup, noon))
	sameWork(t, expect.Must(s.Record(1)), expect.Must(other.Record(id)))

	expect.OK(t, s.Erase(1))
	sameWork(t, expect.Must(s.Record(1)), progress.Record{})
	var copies int
	expect.OK(t, s.read(func(tx *sql.Tx) error { return tx.QueryRow("SELECT count(*) FROM packed_record").Scan(&copies) }))
	expect.Equal(t, copies, 0)
}

// fill gives every exported field a value of its own.
func fill(v reflect.Value, next *int64) {
	*next++
	switch {
	case !v.CanSet():
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.UnixMilli(*next)))
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), next)
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), next)
	case v.Kind() == reflect.String:
		v.SetString(fmt.Sprint("é", *next))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	default:
		v.Set(reflect.ValueOf(*next).Convert(v.Type()))
	}
}

func everyField() (record progress.Record) {
	fill(reflect.ValueOf(&record).Elem(), new(int64))
	return record
}

func TestEveryFieldOfARecordIsPacked(t *testing.T) {
	want := everyField()
	got, isSound := unpackRecord(packRecord(&want))
	expect.Equal(t, isSound, true)
	sameWork(t, got, want)
}

// A restored file may come from anywhere, and its checksum may match.
func FuzzUnpack(f *testing.F) {
	packed := packRecord(new(everyField()))
	for end := 0; end < len(packed)-crc32.Size; end += 7 {
		f.Add(packed[:end])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		record, isSound := unpackRecord(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
		if isSound {
			again, _ := unpackRecord(packRecord(&record))
			sameWork(t, again, record)
		}
	})
}

// upgraded migrates a file of version 3, in which each attempt solved a lesson of its own
// so many days from now, and a piece of work was set on each of some other days.
func upgraded(t *testing.T, attempts, set []int) (progress.Record, []assignment.Assignment) {
	t.Helper()
	old := open(t, t.TempDir())
	old.schema = old.schema[:orderVersion-1]
	run(t, old, "INSERT INTO learner (name) VALUES ('A'); INSERT INTO class (name) VALUES ('C')")
	on := func(day int) int64 { return millis(time.Now().AddDate(0, 0, day)) }
	for _, day := range attempts {
		run(t, old, `INSERT INTO attempt VALUES (NULL, 1, 'lesson', ?1, 'k', 0, 0, ?2, ?2, 0, 0, 0, 0, 3, 1);
			INSERT INTO place VALUES (1, ?1, 'k', 1, ?2, 0, 0, 0, 0)`, fmt.Sprint(day), on(day))
	}
	for _, day := range set {
		run(t, old, "INSERT INTO assignment VALUES (NULL, 1, 'mates', '', 1, 5, 0, 1, ?)", on(day))
	}
	expect.OK(t, old.Close())
	s := open(t, filepath.Dir(old.Path()))
	return expect.Must(s.Record(1)), expect.Must(s.Assignments(1))
}

func TestOldWorkThatAWrongClockDatedIsMigratedInOrder(t *testing.T) {
	for name, c := range map[string]struct {
		attempts, set []int
		// counted is how many attempts come after the last piece of set work.
		counted int
	}{
		"right":                    {[]int{-9, -2}, []int{-3}, 1},
		"ahead, and put right":     {[]int{-20, 364, 365, -9, -2}, []int{-3}, 1},
		"still ahead":              {[]int{-9, 365}, []int{-3}, 1},
		"set ahead":                {[]int{-9, -3}, []int{-5, 365}, 1},
		"set ahead, and first":     {[]int{-3, 30}, []int{365}, 2},
		"the clock is behind, now": {[]int{100, 102, 104}, []int{101, 103}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			record, work := upgraded(t, c.attempts, c.set)
			counted := 0
			for i, a := range record.Attempts {
				expect.Equal(t, i == 0 || a.Order > record.Attempts[i-1].Order, true)
				expect.Equal(t, record.Places[i].Lesson, a.Item)
				if a.Order > work[len(work)-1].After {
					counted++
				}
			}
			expect.Equal(t, counted, c.counted)
		})
	}
}
