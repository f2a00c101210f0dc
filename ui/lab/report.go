package lab

import (
	"io"
	"math"
	"slices"

	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// Report is everything that a screen has to show. Renderers only arrange it.
type Report struct {
	About  About
	Seed   int64
	Replay string // "" while it would give away the truth, or has no file to name
	Values []Value
	Notes  []string // why a value is undefined, and how a file was read

	Badge   []chart.Phrase
	Tack    []string // a small drawing, beside the status rows
	Status  [][]chart.Phrase
	Reading string // how the data were read
	Notice  string // what to notice now

	Figures figures
	Real    bool // the data are recorded, not simulated
	// Record writes the recorded flips, if the screen shows any.
	Record func(io.Writer) error
}

// figures draws each pane by name, with the detail that a block of cells can show.
type figures = map[string]func(columns, rows int) chart.Figure

// Value is one result, under its JSON key.
type Value struct {
	Key     string
	Numbers []float64 // one, unless List
	List    bool
	Whole   bool
	Word    string // in place of numbers
	Text    string // as a sentence would write it
}

// Defined reports whether there is a finite value; JSON has null if not.
func (v Value) Defined() bool {
	return v.Word != "" || v.Numbers != nil &&
		!slices.ContainsFunc(v.Numbers, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) })
}

// Value finds a result by its key. The Key is empty if there is none.
func (r Report) Value(key string) Value {
	for _, v := range r.Values {
		if v.Key == key {
			return v
		}
	}
	return Value{}
}

// Last is a report's last line: the replay line, or else why there is none.
func (r Report) Last() string {
	if r.Replay == "" {
		return r.Notes[len(r.Notes)-1]
	}
	return r.Replay
}

// Warm does all the work that the figures put off until they are drawn.
func (r Report) Warm() {
	for _, draw := range r.Figures {
		draw(2, 2)
	}
}

// Report works out the current screen.
func (s Session) Report() Report {
	w := &writer{Lang: s.Lang, r: Report{About: s.About(), Seed: s.lab().base().seed}}
	s.lab().report(w, s.shared)
	switch line, secret := s.replay(); {
	case secret:
		w.note("The replay line is withheld, since it would give away the hidden truth.")
	case w.noFile:
		w.note("The replay line needs these data in a file; they are saved to one on leaving.")
	default:
		w.r.Replay = line
	}
	return w.r
}

// writer builds a Report in one language.
type writer struct {
	locale.Lang
	r      Report
	noFile bool // the replay line lacks the data
}

// undefined stands for a number that does not exist.
var undefined = math.NaN()

// number records x and returns its text.
func (w *writer) number(key string, x float64, text string) string {
	w.r.Values = append(w.r.Values, Value{Key: key, Numbers: []float64{x}, Text: text})
	return text
}

func (w *writer) digits(key string, x float64) string { return w.number(key, x, locale.Digits(x, 3)) }

func (w *writer) share(key string, p float64) string { return w.number(key, p, locale.Percent(p)) }

func (w *writer) count(key string, n int64) string {
	w.r.Values = append(w.r.Values, Value{Key: key, Numbers: []float64{float64(n)}, Whole: true, Text: locale.Count(n)})
	return locale.Count(n)
}

func (w *writer) note(t locale.Text, args ...any) { w.r.Notes = append(w.r.Notes, w.T(t, args...)) }

func (w *writer) notice(t locale.Text, args ...any) { w.r.Notice = w.T(t, args...) }

func (w *writer) status(phrases ...chart.Phrase) { w.r.Status = append(w.r.Status, phrases) }

func (w *writer) seedBadge() chart.Phrase {
	return chart.Faint.Say(w.T("seed %s", locale.Exact(float64(w.r.Seed))), "")
}

// origin tells how recorded data were read.
func (w *writer) origin(o origin) {
	if len(o.how) > 0 {
		w.r.Reading = w.T("Read %s.", o.reading())
		w.r.Notes = append(w.r.Notes, w.r.Reading)
	}
}

// sampleSize is the status line's first phrase on every screen.
func sampleSize(n string) chart.Phrase { return chart.Strong.Say("N = " + n) }
