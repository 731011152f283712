package tomlfile

import (
	"errors"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"

	"ficheall/internal/textfile"
)

var (
	curlyDelimiter = regexp.MustCompile(`[=\[,]\s*[“”‘’„]|^\s*[“‘]|[”“]\s*(?:[,\]}]|$)`)
	bareValue      = regexp.MustCompile(`^[^"']*=\s*\[?\s*(?:\pL|\w+/)|^(?:[^"]*=\s*\[)?\s*(?:"[^"]*"\s*,\s*)+\pL|^\s*[a-h][1-8]\s*(?:,|$)`)
	singleHeader   = regexp.MustCompile(`^\s*\[\s*((?:step\.)?option|step|puzzle|message|term)\s*\]`)
	keyAndValue    = regexp.MustCompile(`^\s*[\w.-]+\s*=`)
)

// syntaxFaults names the slip at which the decoder stopped. While a slip is
// confined to its line, it drops that line and looks for the next.
func syntaxFaults(name, text string, err error) (faults []Fault) {
	const most = 20
	for reread := 0; err != nil; {
		lines := strings.Split(text, "\n")
		fault := Fault{File: name, Line: errorLine(text, err)}
		if opened := indexLines(text).unclosed; opened > 0 && opened <= fault.Line {
			fault.Line, fault.Code = opened, Unclosed
		}
		line := lines[fault.Line-1]
		if header := singleHeader.FindStringSubmatch(line); header != nil && isRepeat(err) {
			fault.Code, fault.Key = WantTables, header[1]
		} else if fault.Code == "" {
			fault.Code = likelySlip(line, err)
		}
		fault.Value = textfile.Excerpt(line)
		faults = append(faults, fault)
		reread += len(text)
		if len(faults) == most || reread > MaxBytes || fault.Code == KeyTwice || !standsAlone(line) {
			break
		}
		lines[fault.Line-1] = ""
		text = strings.Join(lines, "\n")
		if indexLines(text).tooDeep > 0 {
			break
		}
		_, err = decode(text)
	}
	return faults
}

func errorLine(text string, err error) int {
	parseError, _ := errors.AsType[toml.ParseError](err)
	offset := parseError.Position.Start
	if isBadEscape(err) {
		offset += parseError.Position.Len - 1 // it runs from the start of the text
	}
	// The decoder's line is one too many when the line break is what it refuses.
	offset = min(offset, len(strings.TrimRight(text, "\n")))
	return strings.Count(text[:max(offset, 0)], "\n") + 1
}

func decoderSays(err error, phrase string) bool {
	parseError, _ := errors.AsType[toml.ParseError](err)
	return strings.Contains(parseError.Message, phrase)
}

func isRepeat(err error) bool { return decoderSays(err, "already") }

func isBadEscape(err error) bool {
	return decoderSays(err, "invalid escape") || decoderSays(err, "hexadecimal digits")
}

// likelySlip is needed because the decoder's own words are English and meant
// for programmers.
func likelySlip(line string, err error) Code {
	switch {
	case isRepeat(err):
		return KeyTwice
	case isBadEscape(err):
		return Backslash
	case curlyDelimiter.MatchString(line):
		return CurlyQuotes
	case decoderSays(err, "cannot contain newlines") || decoderSays(err, "unexpected EOF"):
		return Unclosed
	case bareValue.MatchString(line):
		return NeedsQuotes
	}
	return Syntax
}

// standsAlone reports whether a line is a key and all of its value.
func standsAlone(line string) bool {
	count := func(mark string) int { return strings.Count(line, mark) }
	return keyAndValue.MatchString(line) && count(`"""`)+count(`'''`) == 0 && count("[") == count("]") && count("{") == count("}")
}
