package locales

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// ID names a message.
type ID string

// Catalogue is every message in one language. It is safe for concurrent use.
type Catalogue struct {
	language  Language
	overrides *topic
}

// For returns the built-in messages of a language.
func For(lang Language) *Catalogue {
	if lang != English {
		lang = Irish
	}
	return &Catalogue{language: lang, overrides: &topic{}}
}

// Language returns the catalogue's language.
func (c *Catalogue) Language() Language { return c.language }

// IDs lists every message, in order.
func (c *Catalogue) IDs() []ID {
	var ids []ID
	for _, load := range builtIn[c.language] {
		ids = slices.AppendSeq(ids, maps.Keys(load().messages))
	}
	slices.Sort(ids)
	return ids
}

func (c *Catalogue) topicOf(id ID) *topic {
	if c.overrides.messages[id] != nil {
		return c.overrides
	}
	return builtInTopic(c.language, id)
}

// Source returns a message as it is written, or "" if there is none.
func (c *Catalogue) Source(id ID) string {
	if t := c.topicOf(id); t != nil {
		return t.messages[id].Other
	}
	return ""
}

// Text returns a message that has no placeholders.
func (c *Catalogue) Text(id ID) string { return c.Say(id, Args{}) }

// Say returns a message with its placeholders filled. A message that is missing,
// or lacks a value, comes back as "!(id)".
func (c *Catalogue) Say(id ID, args Args) string {
	text, ok := c.render(id, &args)
	if !ok {
		return "!(" + string(id) + ")"
	}
	return text
}

// longestReworded, in bytes, stops a pack's messages from growing without end as they fill one another.
const longestReworded = 100_000

var placeholder = regexp.MustCompile(`\{\{\s*\.(\w+)(?:\.(\w+))?\s*\}\}`)

func (c *Catalogue) render(id ID, args *Args) (string, bool) {
	t := c.topicOf(id)
	if t == nil {
		return "", false
	}
	message := t.messages[id]
	if message.One == "" && message.Other != "" && !strings.Contains(message.Other, "{{") {
		return message.Other, true
	}
	// A template's values are texts, or tables of the forms of one phrase.
	values := map[string]any{}
	for _, match := range placeholder.FindAllStringSubmatch(message.One+message.Other, -1) {
		name, form := match[1], match[2]
		value, ok := c.fill(args, name, form)
		if !ok {
			return "", false
		}
		if forms, has := values[name].(map[string]string); has {
			forms[form] = value
		} else if form != "" {
			values[name] = map[string]string{form: value}
		} else {
			values[name] = value
		}
	}
	config := &i18n.LocalizeConfig{MessageID: string(id), TemplateData: values}
	if message.One != "" {
		config.PluralCount = c.language.pluralCount(args.Number)
	}
	text, err := t.localizer().Localize(config)
	if t == c.overrides && len(text) > longestReworded {
		return For(c.language).render(id, args)
	}
	return text, err == nil
}
