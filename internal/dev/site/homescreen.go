package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"ficheall/internal/ui/artwork"
	"ficheall/internal/ui/raster"
	"ficheall/locales"
	"ficheall/rules"
)

// The sides of the icons, in pixels.
const (
	tabIcon   = 96
	appleIcon = 180
	smallIcon = 192
	largeIcon = 512
)

// manifest has no id, so that it is known by its start_url, and each folder of a host is an app of its own.
type manifest struct {
	Name            string           `json:"name"`
	Description     string           `json:"description"`
	Language        locales.Language `json:"lang"`
	Start           string           `json:"start_url"`
	Scope           string           `json:"scope"`
	Display         string           `json:"display"`
	ThemeColor      string           `json:"theme_color"`
	BackgroundColor string           `json:"background_color"`
	Icons           []manifestIcon   `json:"icons"`
}

type manifestIcon struct {
	Source  string `json:"src"`
	Sizes   string `json:"sizes"`
	Type    string `json:"type"`
	Purpose string `json:"purpose"`
}

// homeScreenFiles are the manifest and its icons.
func homeScreenFiles(words *locales.Catalogue) (files []File, err error) {
	app := manifest{
		Name: "Ficheall", Description: words.Text("site.page.about"), Language: words.Language(),
		Start: IndexName, Scope: "./", Display: "standalone",
		ThemeColor: cssColor(artwork.Frame), BackgroundColor: cssColor(artwork.LightSquare),
	}
	for _, side := range []int{smallIcon, largeIcon} {
		file := icon(side)
		files = append(files, file)
		app.Icons = append(app.Icons, manifestIcon{file.Name, fmt.Sprintf("%dx%[1]d", side), "image/png", "any maskable"})
	}
	text, err := json.MarshalIndent(app, "", "  ")
	return append(files, File{manifestName, text}), err
}

// icon is a rook on a square, in a frame so wide that a round mask cuts off none of the square.
func icon(side int) File {
	margin := side * 22 / 100
	square := side - 2*margin
	grid := raster.Grid{Size: image.Pt(side, side), Margin: image.Pt(margin, margin), Square: image.Pt(square, square)}
	picture := new(raster.Painter).Row(grid, []rules.Piece{rules.NewPiece(rules.White, rules.Rook)})
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, picture) // a buffer cannot fail
	return File{hashedName(fmt.Sprint("icon-", side), ".png", encoded.Bytes()), encoded.Bytes()}
}

func cssColor(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
