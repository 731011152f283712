package classlist

import (
	"errors"
	"slices"
	"testing"
)

func playersIn(t *testing.T, list string, choices Choices) (players []string) {
	t.Helper()
	reading, err := ReadPlayers([]byte(list), choices)
	if err != nil || len(reading.Doubts()) > 0 {
		t.Fatalf("%q: %v, %+v", list, err, reading)
	}
	for _, row := range reading.Rows {
		if row.IsPupil() {
			players = append(players, row.Name+"|"+row.Team+"|"+row.Family)
		}
	}
	return players
}

func TestATeamIsNeverANameOrAClass(t *testing.T) {
	in := func(a, b string) []string {
		return []string{"Aoife Byrne|" + a + "|", "Tom Daly|" + a + "|", "Úna Ní Shé|" + b + "|"}
	}
	for list, want := range map[string][]string{
		"Name,Team\nAoife Byrne,Murphy\nTom Daly,Murphy\nÚna Ní Shé,Ó Sé":                                    in("Murphy", "Ó Sé"),
		"Foireann;Ainm;Sloinne\nRang 4;Aoife;Byrne\nRang 4;Tom;Daly\nRang 5;Úna;Ní Shé":                      in("Rang 4", "Rang 5"),
		"Team name\tFamily name\tFirst name\n1\tByrne\tAoife\n1\tDaly\tTom\n2\tNí Shé\tÚna":                  in("1", "2"),
		"Player,Team\nAoife Byrne,Teachers\nTom Daly,Teachers\nÚna Ní Shé,Parents":                           in("Teachers", "Parents"),
		"Team,Imreoir\nA,Aoife Byrne\nA,Tom Daly\nB,Úna Ní Shé":                                              in("A", "B"),
		"Féile 2026\n\nAinm,Rang,Scoil,Foireann / Team\nAoife Byrne,3,X,A\nTom Daly,4,X,A\nÚna Ní Shé,4,Y,B": in("A", "B"),
		"Name,School\nAoife Byrne,St Mary's NS\nTom Daly,St Mary's NS\nÚna Ní Shé,-":                         in("St Mary's NS", ""),
		"Name,Team\nAoife Byrne,A\nTom Daly,A\n\nTeam,Name\nB,Úna Ní Shé":                                    in("A", "B"),
		"Team A\nAoife Byrne\nTom Daly\n\nFoireann: Na Laochra\nÚna Ní Shé":                                  in("Team A", "Na Laochra"),
		"Name,Class\nAoife Byrne,Rang 4\nTom Daly,Rang 4\nÚna Ní Shé,Rang 5":                                 in("Rang 4", "Rang 5"),
		"Scoil Bhríde\nAoife Byrne\nTom Daly\nÚna Ní Shé":                                                    in("", ""),
		"Name,Team colour,Family\nAoife Byrne,Red,No\nTom Daly,Red,níl\nÚna Ní Shé,Blue,0":                   in("Red", "Blue"),
		"Ainm,Teaghlach,Foireann\nAoife,Byrne,A\nTom,Byrne,B\nÚna,,B":                                        {"Aoife|A|Byrne", "Tom|B|Byrne", "Úna|B|"},
	} {
		if got := playersIn(t, list, Choices{}); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", list, got)
		}
	}
}

func TestBlankTeamsAreAskedAbout(t *testing.T) {
	for _, list := range []string{"Team,Name\nA,Aoife\n,Tom\nB,Úna", "Team,Name\nA,\n,Aoife\n,Tom\nB,\n,Úna"} {
		reading, err := ReadPlayers([]byte(list), Choices{})
		if err != nil || reading.Open() == nil || reading.Open().Topic != BlankTeam {
			t.Fatalf("%q: %v, %+v", list, err, reading)
		}
		if got := playersIn(t, list, answer(BlankTeam, "above")); !slices.Equal(got, []string{"Aoife|A|", "Tom|A|", "Úna|B|"}) {
			t.Errorf("%q: got %q", list, got)
		}
		if got := playersIn(t, list, answer(BlankTeam, "none")); got[1] != "Tom||" {
			t.Errorf("%q: got %q", list, got)
		}
	}
}

func TestUnclearTeamsAreRefused(t *testing.T) {
	for list, want := range map[string]Problem{
		"Aoife, Reds\nTom, Reds\nÚna, Blues":                   UnheadedTeams,
		"Aoife Byrne,Scoil Bhríde\nTom Daly,Gaelscoil na Mara": UnheadedTeams,
		"Name,Team,Name,Team\nAoife,A,Tom,B":                   TwoTeamColumns,
	} {
		_, err := ReadPlayers([]byte(list), Choices{})
		if e, ok := errors.AsType[*Error](err); !ok || e.Problem != want {
			t.Errorf("%q: got %v", list, err)
		}
	}
}

func TestPlayerIsASurnameExceptInATournamentsHeadings(t *testing.T) {
	const list = "Aoife,Byrne\nTom,Player\nÚna,Daly"
	reading, err := Read([]byte(list), answer(Column, "1+2"))
	if err != nil || len(reading.Pupils()) != 3 {
		t.Errorf("the class is %+v (%v)", reading, err)
	}
	want := []string{"Aoife Byrne||", "Tom Player||", "Úna Daly||"}
	for _, above := range []string{"Players", "Chess players\n", "Imreoirí", "Féile 2026\n\nPlayer's name", "Ainm an imreora"} {
		if got := playersIn(t, above+"\nAoife Byrne\nTom Player\nÚna Daly", Choices{}); !slices.Equal(got, want) {
			t.Errorf("below %q: got %q", above, got)
		}
	}
	for list, choices := range map[string]Choices{list: answer(Column, "1+2"), "Player first name,Player surname\n" + list: {}} {
		if got := playersIn(t, list, choices); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", list, got)
		}
	}
}
