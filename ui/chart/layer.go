package chart

// Kind is how a layer is drawn.
type Kind uint8

// The kinds. In all of them NaN is a gap, and ±∞ is off the plot.
const (
	Line   Kind = iota // through (X, Y), with X ascending
	Band               // between Y and End, along X
	Bars               // up to Y, from X to End
	Stems              // up to a glyph at (X, Y)
	Spans              // thin, from X to End at height Y
	Beams              // thick, from X to End at height Y
	Points             // a glyph at each (X, Y)
	Marker             // one (X, Y) that no other marker may hide
	VRule              // across the plot at each X
	HRule              // across the plot at each Y
	Path               // through (X, Y) in any direction
	Drops              // thin, from Y to End at each X
)

// Layer is one series.
type Layer struct {
	Kind      Kind
	Role      Role
	Name      string // in the legend and in CSV; layers with one name share an entry
	Tag       string // written beside a Marker, a rule or a Beam, where there is room
	Unlisted  bool   // left out of the legend, since the tag or an axis says it all
	X, Y, End []float64

	// Dashed sets a series apart from another of the same role. A line is then
	// drawn broken, and a beam or a drop is drawn pale.
	Dashed bool
	// Thin keeps a line or a path in the background, and makes points small.
	Thin bool
	// Hill lets a renderer fill the area under a line, or inside a closed path, where that shows its shape better.
	Hill bool
}

// Curve is the line through f at xs.
func Curve(role Role, name string, xs []float64, f func(float64) float64) Layer {
	return Layer{Kind: Line, Role: role, Name: name, X: xs, Y: apply(f, xs)}
}

// apply is f at each of xs.
func apply(f func(float64) float64, xs []float64) []float64 {
	ys := make([]float64, len(xs))
	for i, x := range xs {
		ys[i] = f(x)
	}
	return ys
}

// Mark is a marker at (x, y).
func Mark(role Role, name string, x, y float64) Layer {
	return Layer{Kind: Marker, Role: role, Name: name, X: []float64{x}, Y: []float64{y}}
}

// Vertical is a rule at x.
func Vertical(role Role, name string, x float64) Layer {
	return Layer{Kind: VRule, Role: role, Name: name, X: []float64{x}}
}

// Horizontal is a rule at y.
func Horizontal(role Role, name string, y float64) Layer {
	return Layer{Kind: HRule, Role: role, Name: name, Y: []float64{y}}
}

// Tagged is l with text beside it.
func (l Layer) Tagged(tag string) Layer {
	l.Tag = tag
	return l
}

// Aside is l with text beside it in place of a legend entry.
func (l Layer) Aside(tag string) Layer {
	l.Tag = tag
	l.Unlisted = true
	return l
}

// Thinned is l with Thin set.
func (l Layer) Thinned() Layer {
	l.Thin = true
	return l
}

// Append adds a point. NaN leaves a gap.
func (l *Layer) Append(x, y float64) {
	l.X = append(l.X, x)
	l.Y = append(l.Y, y)
}

// Dash is l with Dashed set.
func (l Layer) Dash() Layer {
	l.Dashed = true
	return l
}
