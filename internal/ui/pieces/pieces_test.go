package pieces

import (
	"image"
	"reflect"
	"testing"

	"golang.org/x/image/vector"

	"ficheall/internal/digest"
	"ficheall/rules"
)

const pixels = 100

func painted(path Path) *image.Alpha {
	r := vector.NewRasterizer(pixels, pixels)
	for _, s := range path.Placed(Point{}, pixels) {
		x, y := float32(s.To.X), float32(s.To.Y)
		switch s.Op {
		case MoveTo:
			r.MoveTo(x, y)
		case LineTo:
			r.LineTo(x, y)
		case CurveTo:
			r.QuadTo(float32(s.Control.X), float32(s.Control.Y), x, y)
		}
	}
	picture := image.NewAlpha(r.Bounds())
	r.Draw(picture, picture.Bounds(), image.Opaque, image.Point{})
	return picture
}

func TestEveryPieceFitsItsSquareAndShowsItsColour(t *testing.T) {
	seen := map[string]bool{}
	for _, side := range []rules.Color{rules.White, rules.Black} {
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			figure := Of(rules.NewPiece(side, kind))
			if least, most := figure.Ink.Bounds(); least.X < 0.03 || least.Y < 0.03 || most.X > 0.97 || most.Y > 0.97 {
				t.Errorf("%v %v reaches from %v to %v", side, kind, least, most)
			}
			body, ink := painted(figure.Silhouette), painted(figure.Ink)
			var whole, inked int
			for i := range body.Pix {
				whole, inked = whole+int(body.Pix[i]), inked+int(ink.Pix[i])
				if int(ink.Pix[i]) > int(body.Pix[i])+8 {
					t.Fatalf("%v %v has ink outside its silhouette", side, kind)
				}
			}
			if share := 100 * inked / whole; (share > 70) != (side == rules.Black) {
				t.Errorf("%v %v is %d%% ink", side, kind, share)
			}
			seen[figure.Ink.Placed(Point{}, pixels).SVG()] = true
		}
	}
	if len(seen) != 12 || Of(rules.NoPiece).Ink != nil {
		t.Errorf("%d different figures, and %v for no piece", len(seen), Of(rules.NoPiece))
	}
}

func TestTheDigestHoldsTheFontsGlyphs(t *testing.T) {
	if got := digest.Read[[]Path](Digest()); len(got) != 12 || !reflect.DeepEqual(got, glyphsInFont()) {
		t.Errorf("got %v", got)
	}
}

func TestSVG(t *testing.T) {
	path := Path{{Op: MoveTo}, {Op: LineTo, To: Point{1, 0}}, {CurveTo, Point{1, 1}, Point{0, 1}}}
	if got, want := path.Placed(Point{1, 2}, 10).SVG(), "M1.0 2.0L11.0 2.0Q11.0 12.0 1.0 12.0Z"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
