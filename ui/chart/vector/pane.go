package vector

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// pane is a figure with what draws its text and its marks.
type pane struct {
	figure chart.Figure
	size   vg.Length // of the text
	text   Typesetter
}

func (t Typesetter) painter(size vg.Length) Painter {
	const marksScale = 0.85
	return Painter{Dark: t.Dark, Size: marksScale * size, ForPrint: true}
}

func (p pane) width(s string) vg.Length { return p.text.width(s, p.size) }

// header writes the title, the captions and the legend at the top of c, and takes their room from it.
func (p pane) header(c *draw.Canvas) {
	const titleScale = 1.12
	f := p.figure
	p.text.Row(c, titleScale*p.size, f.Title, f.Formula, chart.Faint.Say(f.X.Zoom))
	for _, caption := range f.Captions {
		p.text.Row(c, p.size, caption...)
	}
	p.text.Legend(c, p.size, f.Legend())
	c.Max.Y -= p.size * 0.6
}

// plot draws what is inside the axes, which are the edges of c.
func (p pane) plot(c draw.Canvas) {
	p.text.painter(p.size).Marks(c, p.figure)
	p.tags(c)
	if p.figure.Empty != "" {
		inside := draw.Crop(c, p.size, -p.size, 0, -c.Size().Y/3)
		p.text.Row(&inside, p.size, chart.Plain.Say(p.figure.Empty))
	}
}
