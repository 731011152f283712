package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"
)

// The statement before a condition may only make what the condition tests.
func TestNoConditionHidesAnAssignment(t *testing.T) {
	for _, file := range strings.Fields(goCommand(t, nil, "list", "-f", allGoFiles, "ficheall/...")) {
		files := token.NewFileSet()
		source, err := parser.ParseFile(files, file, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(source, func(node ast.Node) bool {
			if first, tested := conditionOf(node); first != nil && !feeds(first, tested) {
				t.Errorf("%s: put this statement on a line of its own", files.Position(first.Pos()))
			}
			return true
		})
	}
}

const allGoFiles = `{{$dir := .Dir}}{{range .GoFiles}}{{$dir}}/{{.}} {{end}}{{range .TestGoFiles}}{{$dir}}/{{.}} {{end}}`

func conditionOf(node ast.Node) (first ast.Stmt, tested []ast.Expr) {
	switch node := node.(type) {
	case *ast.IfStmt:
		return node.Init, []ast.Expr{node.Cond}
	case *ast.SwitchStmt:
		if node.Tag != nil {
			tested = append(tested, node.Tag)
		}
		for _, clause := range node.Body.List {
			tested = append(tested, clause.(*ast.CaseClause).List...)
		}
		return node.Init, tested
	}
	return nil, nil
}

// feeds reports whether a statement declares a name that is tested, or calls for an error that is.
func feeds(first ast.Stmt, tested []ast.Expr) bool {
	assignment, isAssignment := first.(*ast.AssignStmt)
	if !isAssignment {
		return false
	}
	if assignment.Tok == token.DEFINE {
		return slices.ContainsFunc(assignment.Lhs, func(made ast.Expr) bool { return mentions(tested, types.ExprString(made)) })
	}
	last := types.ExprString(assignment.Lhs[len(assignment.Lhs)-1])
	return len(assignment.Rhs) == 1 && (last == "err" || last == "ok") && mentions(tested, last)
}

func mentions(expressions []ast.Expr, name string) (found bool) {
	for _, expression := range expressions {
		for node := range ast.Preorder(expression) {
			ident, isIdent := node.(*ast.Ident)
			found = found || isIdent && ident.Name == name
		}
	}
	return found
}
