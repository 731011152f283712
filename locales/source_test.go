package locales

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// source is what the product's own code says about messages.
type source struct {
	// literals maps each string in the code and the page templates to where it is.
	literals map[string]string
	// constants holds the values of the string constants of each type, such as "rules.Reason".
	constants map[string][]string
	calls     []call
}

// call is a message said with a literal id and literal arguments.
type call struct {
	where  string
	id     ID
	filled []string
}

var quoted = regexp.MustCompile(`"([\w.-]+)"`)

var readSource = sync.OnceValues(func() (*source, error) {
	s := &source{literals: map[string]string{}, constants: map[string][]string{}}
	return s, filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != ".." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case strings.HasSuffix(path, ".html"):
			page, err := os.ReadFile(path)
			for _, match := range quoted.FindAllSubmatch(page, -1) {
				s.literals[string(match[1])] = path
			}
			return err
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			return s.readGo(path)
		}
		return nil
	})
})

func productSource(t *testing.T) *source {
	t.Helper()
	s, err := readSource()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *source) readGo(path string) error {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BasicLit:
			s.literals[literal(node)] = files.Position(node.Pos()).String()
		case *ast.ValueSpec:
			s.readConstant(file.Name.Name, node)
		case *ast.CallExpr:
			s.readCall(files.Position(node.Pos()).String(), node)
		}
		return true
	})
	return nil
}

func literal(expr ast.Expr) string {
	if basic, ok := expr.(*ast.BasicLit); ok && basic.Kind == token.STRING {
		text, _ := strconv.Unquote(basic.Value)
		return text
	}
	return ""
}

func typeName(pkg string, expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		return pkg + "." + expr.Name
	case *ast.SelectorExpr:
		if from, ok := expr.X.(*ast.Ident); ok {
			return from.Name + "." + expr.Sel.Name
		}
	}
	return ""
}

func (s *source) readConstant(pkg string, spec *ast.ValueSpec) {
	if len(spec.Values) == 1 && literal(spec.Values[0]) != "" {
		name := typeName(pkg, spec.Type)
		s.constants[name] = append(s.constants[name], literal(spec.Values[0]))
	}
}

func (s *source) readCall(where string, expr *ast.CallExpr) {
	method, _ := expr.Fun.(*ast.SelectorExpr)
	if method != nil && method.Sel.Name == "Text" && len(expr.Args) == 1 {
		s.calls = append(s.calls, call{where: where, id: ID(literal(expr.Args[0]))})
	}
	for i := 1; i < len(expr.Args); i++ {
		args, ok := expr.Args[i].(*ast.CompositeLit)
		if !ok || typeName("locales", args.Type) != "locales.Args" {
			continue
		}
		c := call{where: where, id: ID(literal(expr.Args[i-1]))}
		for _, field := range args.Elts {
			c.filled = append(c.filled, field.(*ast.KeyValueExpr).Key.(*ast.Ident).Name)
		}
		s.calls = append(s.calls, c)
	}
}

// families are the messages whose ids end in a constant's value.
var families = []struct {
	prefix, constants string
	// elsewhere are the values that are worded by other messages.
	elsewhere []string
}{
	{"reason.", "rules.Reason", []string{"wrong-shape"}},
	{"status.", "rules.Status", nil},
	{"flaw.", "rules.Flaw", nil},
	{"fault.", "tomlfile.Code", nil},
	{"file.", "disk.Cause", nil},
	{"paper.title.", "sheet.Paper", nil},
	{"paper.flag.", "sheet.Paper", nil},
	{"paper.about.", "sheet.Paper", nil},
	{"theme.name.", "puzzles.Theme", nil},
	{"theme.hint.", "puzzles.Theme", nil},
	{"event.", "exercise.Code", []string{"authored", "explained", "poor-move", "hint-theme", "game-stands"}},
	{"ask.question.", "exercise.Question", nil},
	{"ask.label.", "exercise.Label", nil},
	{"confirm.question.", "present.Stake", nil},
	{"confirm.yes.", "present.Stake", nil},
	{"line.how.", "exercise.Expectation", nil},
	{"line.help.", "present.Command", nil},
	{"word.command.", "present.Command", nil},
}

var looksLikeID = regexp.MustCompile(`^([a-z]+)(\.[\w-]+)+$`)

func TestNoMessageIsMissing(t *testing.T) {
	s, irish := productSource(t), For(Irish)
	for text, where := range s.literals {
		match := looksLikeID.FindStringSubmatch(text)
		isFileName := slices.Contains([]string{".toml", ".html", ".css", ".js", ".db", ".csv", ".pdf", ".pgn", ".svg"}, filepath.Ext(text))
		if match != nil && builtIn[Irish][match[1]] != nil && !isFileName && !strings.HasSuffix(text, "-") && irish.Source(ID(text)) == "" {
			t.Errorf("%s: there is no message %s", where, text)
		}
	}
	for _, family := range families {
		if len(s.constants[family.constants]) == 0 {
			t.Errorf("found no constants of type %s", family.constants)
		}
		for _, value := range s.constants[family.constants] {
			if id := ID(family.prefix + value); irish.Source(id) == "" && !slices.Contains(family.elsewhere, value) {
				t.Errorf("the %s %q has no message %s", family.constants, value, id)
			}
		}
	}
}

func TestNoMessageIsUnused(t *testing.T) {
	s := productSource(t)
	for _, id := range For(Irish).IDs() {
		if !s.uses(string(id)) {
			t.Errorf("nothing says %s", id)
		}
	}
}

// uses looks for the id itself, then for its constant, and then for the start of
// an id that the code completes.
func (s *source) uses(id string) bool {
	if s.literals[id] != "" {
		return true
	}
	parent := id[:strings.LastIndex(id, ".")+1]
	for _, family := range families {
		if family.prefix == parent {
			return slices.Contains(s.constants[family.constants], strings.TrimPrefix(id, parent))
		}
	}
	for end, r := range id {
		if (r == '.' || r == '-') && s.literals[id[:end+1]] != "" {
			return true
		}
	}
	return false
}

func TestEveryCallFillsItsMessage(t *testing.T) {
	calls := productSource(t).calls
	if len(calls) < 100 {
		t.Fatalf("found only %d calls", len(calls))
	}
	for _, c := range calls {
		for _, name := range placeholderNames(For(Irish).Source(c.id) + For(English).Source(c.id)) {
			if !slices.Contains(c.filled, name) {
				t.Errorf("%s: %s is said without %s", c.where, c.id, name)
			}
		}
	}
}
