package testenv

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"testing"
)

// Constants returns the values of a type's string constants in the source of a package,
// so that a test can cover one that is added later.
func Constants[Type ~string](t testing.TB, folder string) (values []Type) {
	t.Helper()
	declared := regexp.MustCompile(`(?m)^\s*\w+ +` + reflect.TypeFor[Type]().Name() + ` += "([\w-]+)"`)
	files, _ := filepath.Glob(filepath.Join(folder, "*.go")) // the pattern is sound
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range declared.FindAllSubmatch(source, -1) {
			values = append(values, Type(match[1]))
		}
	}
	if len(values) == 0 {
		t.Fatalf("%s has no constants of type %s", folder, reflect.TypeFor[Type]())
	}
	return values
}
