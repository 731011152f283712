package sqlite

import (
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/dev/testenv"
	"ficheall/internal/learn/storage"
)

// SQLite settles for reading a file that it may not write, and such a connection never writes again.
func TestSavingResumesOnceAnotherProgramLetsGo(t *testing.T) {
	for name, sharing := range map[string]testenv.Sharing{"alone": testenv.ShareNothing, "readable": testenv.ShareReading} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := filled(t)
			before := len(expect.Must(s.Record(1)).Attempts)
			expect.OK(t, s.Close())
			release := expect.Must(testenv.Hold(s.Path(), sharing))
			defer release()
			for range 2 { // the second try is less patient
				expect.Equal(t, storage.ProblemOf(s.Save(1, answer("b2"))), storage.InUse)
			}
			release()
			expect.OK(t, s.Save(1, answer("b2")))
			expect.Equal(t, len(expect.Must(s.Record(1)).Attempts), before+1)
			expect.OK(t, s.Close())
			expect.Equal(t, exists(s.Path()+logSuffix), false)
		})
	}
}
