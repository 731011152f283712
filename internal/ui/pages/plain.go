package pages

import "regexp"

var backquoted = regexp.MustCompile("`([^` ][^`]*)`")

// Plain drops the backquotes that keep a message's words from the Irish checks. It is for
// a sentence that may hold a user's text, and so must not be read as Markdown.
func Plain(sentence string) string { return backquoted.ReplaceAllString(sentence, "$1") }
