package site

import (
	"encoding/json"
	"strings"
)

// script joins some of the web folder's scripts in a scope of their own, after the constants that they use.
func script(constants string, names ...string) string {
	parts := []string{`(() => {`, `"use strict";`, constants, webText("gzip.js")}
	for _, name := range names {
		parts = append(parts, webText(name))
	}
	return strings.Join(append(parts, "})();\n"), "\n")
}

// constant declares a value for a script. JSON's escapes keep it from ending a script element.
func constant[T build | string](name string, value T) string {
	encoded, _ := json.Marshal(value) // neither type can fail
	return "const " + name + " = " + string(encoded) + ";\n"
}

func webText(name string) string {
	text, _ := web.ReadFile("web/" + name) // it is embedded
	return withUnixLines(string(text))
}

// withUnixLines undoes a checkout on Windows. A browser does the same before it hashes a script for the policy.
func withUnixLines(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }
