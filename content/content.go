// Package content holds the built-in course, teacher's plan, puzzle bank, calendar and glossary.
package content

import "embed"

// FS holds lessons/, plan/, puzzles/ and glossary.toml, in the format of a pack, and the calendar in schedule/.
//
//go:embed lessons/*.toml plan/*.toml puzzles/*.toml schedule/*.toml glossary.toml
var FS embed.FS

// Outline is course.toml, which puts the lessons of FS in order and in parts.
//
//go:embed course.toml
var Outline string

// Authoring holds what is for authors and reviewers, and is no part of the course:
// starter/ga and starter/en, each a small pack, and unsure.toml.
//
//go:embed starter/*/*.toml unsure.toml
var Authoring embed.FS
