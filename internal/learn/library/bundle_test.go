package library

import (
	"errors"
	"reflect"
	"testing"

	"ficheall/locales"
)

func TestABundleGivesBackItsPacksAsKeptOnes(t *testing.T) {
	packs := []*Pack{ReadFiles(Starter(locales.Irish)...), ReadFiles(PlanFiles()[0])}
	packs[0].Name, packs[1].Name = "rang-a-trí", "plean"
	bundle := Bundle(packs)
	got, err := ReadBundle(bundle)
	if err != nil || len(got) != len(packs) {
		t.Fatal(got, err)
	}
	for i, pack := range packs {
		if got[i].Name != pack.Name || !got[i].IsKept || !reflect.DeepEqual(got[i].Sources, pack.Sources) || len(got[i].Lessons) != len(pack.Lessons) {
			t.Errorf("%s came back changed", pack.Name)
		}
	}
	if _, err := ReadBundle(bundle[:len(bundle)-1]); !errors.Is(err, ErrBundle) {
		t.Errorf("a short bundle: %v", err)
	}
	if none, err := ReadBundle(nil); none != nil || err != nil {
		t.Error(none, err)
	}
}
