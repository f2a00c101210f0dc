package term

import (
	"slices"

	"thumbtack/ui/chart"
)

// Placed is a phrase as a row shows it.
type Placed struct {
	Rect
	Index int // its place among the phrases given
	Role  chart.Role
	Text  string // the form chosen
}

// Place lays phrases out side by side from (x, y), in the forms that Fit
// chooses. A phrase that is left out has no entry.
func (r Ruler) Place(x, y, width, gap int, phrases []chart.Phrase) []Placed {
	forms, _ := r.Fit(phrases, width, gap)
	placed := make([]Placed, 0, len(forms))
	for i, form := range forms {
		if form == "" {
			continue
		}
		cells := Rect{X: x, Y: y, W: r.Width(form), H: 1}
		placed = append(placed, Placed{Rect: cells, Index: i, Role: phrases[i].Role, Text: form})
		x += cells.W + gap
	}
	return placed
}

// Fit chooses a form for each phrase so that the row takes at most width cells,
// with gap cells between phrases. Later phrases give way first, and all are
// shortened before any is left out. It returns the forms and their width.
func (r Ruler) Fit(phrases []chart.Phrase, width, gap int) ([]string, int) {
	f := fitting{
		ruler:   r,
		phrases: phrases,
		gap:     gap,
		forms:   make([]string, len(phrases)),
		widths:  make([]int, len(phrases)),
		spare:   width + gap, // the last phrase needs no gap after it
	}
	for i, p := range phrases {
		f.choose(i, p.Full())
	}
	f.shorten()
	f.leaveOut()
	f.cut()
	f.lengthen()
	return f.forms, max(width-f.spare, 0)
}

// fitting is a row of phrases while Fit chooses their forms.
type fitting struct {
	ruler   Ruler
	phrases []chart.Phrase
	gap     int
	forms   []string // the choice for each phrase; "" leaves it out
	widths  []int    // of each form, with the gap after it
	spare   int      // cells left over; negative while the row is too long
}

func (f *fitting) tooLong() bool { return f.spare < 0 }

// width is the cells that a form adds to the row.
func (f *fitting) width(form string) int {
	if form == "" {
		return 0
	}
	return f.ruler.Width(form) + f.gap
}

func (f *fitting) choose(i int, form string) {
	f.spare += f.widths[i]
	f.forms[i] = form
	f.widths[i] = f.width(form)
	f.spare -= f.widths[i]
}

// shorten tries the shorter forms.
func (f *fitting) shorten() {
	for i, p := range slices.Backward(f.phrases) {
		for _, form := range p.Forms {
			if f.tooLong() && form != "" {
				f.choose(i, form)
			}
		}
	}
}

// leaveOut drops the phrases that allow it.
func (f *fitting) leaveOut() {
	for i, p := range slices.Backward(f.phrases) {
		optional := len(p.Forms) > 0 && p.Forms[len(p.Forms)-1] == ""
		if f.tooLong() && optional {
			f.choose(i, "")
		}
	}
}

// cut takes words off the ends of phrases.
func (f *fitting) cut() {
	for i, form := range slices.Backward(f.forms) {
		if f.tooLong() {
			room := f.widths[i] - f.gap + f.spare
			f.choose(i, f.ruler.cut(form, room))
		}
	}
}

// lengthen goes back to fuller forms, where leaving a phrase out made room for them.
func (f *fitting) lengthen() {
	for i, p := range f.phrases {
		if f.forms[i] == "" {
			continue
		}
		for _, form := range p.Forms {
			if form == f.forms[i] {
				break
			}
			if fits := f.width(form) <= f.widths[i]+f.spare; fits && form != "" {
				f.choose(i, form)
				break
			}
		}
	}
}
