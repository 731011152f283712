package server

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/skip2/go-qrcode"
)

// qr draws a QR code, with its white margin, as wide as what holds it.
func qr(text, label string) (template.HTML, error) {
	code, err := qrcode.New(text, qrcode.Medium)
	if err != nil {
		return "", err
	}
	rows := code.Bitmap()
	var dark strings.Builder
	for y, row := range rows {
		for x, isDark := range row {
			if isDark {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return template.HTML(fmt.Sprintf(`<svg class="qr" role="img" aria-label="%s" viewBox="0 0 %d %[2]d" shape-rendering="crispEdges">`+
		`<rect width="%[2]d" height="%[2]d" fill="#fff"/><path d="%s"/></svg>`, template.HTMLEscapeString(label), len(rows), dark.String())), nil
}

// qrPicture is the same code as a PNG.
func qrPicture(text string) ([]byte, error) {
	const pixelsPerSquare = 12
	return qrcode.Encode(text, qrcode.Medium, -pixelsPerSquare) // a negative size is that of one square
}
