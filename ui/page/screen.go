package page

import (
	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

// Screen is a lab screen. From the top it has the status, the panes, a sentence
// or two, and the controls.
type Screen struct {
	Words   *lab.Words // nil while the screen's first result is being computed
	Panes   Panes
	Next    idea.Set // the next idea to bring in, if any is left out
	Figure  func(pane string, detail chart.Detail) chart.Figure
	Compare func(pane string, detail chart.Detail) lab.Comparison
	Remark  *locale.Message // it takes the place of the notice
	Lesson  *Lesson         // so does this
	Offer   *locale.Message // of data from an earlier run

	Controls []lab.Control
	Chosen   *int    // the control that the arrows are on; nil in a printed report
	Prompt   *Prompt // it takes the place of the controls
}

func (s Screen) arrange(l *layout, area term.Rect) {
	status, controls := area.TakeTop(2), area.TakeBottom(1)
	if s.Prompt != nil {
		s.Prompt.arrange(l, controls)
	} else {
		l.controls(controls, s.Controls, s.Chosen)
	}
	if s.Words == nil {
		return
	}
	s.arrangeStatus(l, status)
	if s.Lesson == nil && s.Chosen != nil && l.size.H >= rowsForPaneNames {
		s.arrangePaneNames(l, area.TakeTop(1))
	}
	switch {
	case s.Lesson != nil:
		l.remark(&area, s.Remark, 0)
		s.Lesson.arrange(l, &area)
	case s.Panes.Pins > 0: // a notice would be about one state of several
		l.remark(&area, s.Remark, 0)
	default:
		s.arrangeNotice(l, &area)
	}
	if s.Words.Reading != "" {
		l.sentence(&area, chart.Faint, s.Words.Reading, 1, min(max(area.H-term.LeastPaneRows, 1), 3))
	}
	if s.Offer != nil {
		l.sentence(&area, chart.Faint, l.Error(*s.Offer), 1, 2)
	}
	s.arrangePlots(l, area)
}

func (s Screen) arrangePlots(l *layout, area term.Rect) {
	if s.Panes.Pins > 0 {
		s.arrangeComparison(l, area)
	} else {
		s.arrangePanes(l, area)
	}
}

func (s Screen) arrangeStatus(l *layout, r term.Rect) {
	left := 1
	if r.W >= classroom.W && s.Words.Tack != lab.NoTack {
		left = l.tack(left, r.Y, s.Words.Tack) + 2
	}
	for i, phrases := range s.Words.Status {
		l.row(Text, term.Rect{X: left, Y: r.Y + i, W: r.W - left - 1}, 3, phrases)
	}
}

func (s Screen) arrangeNotice(l *layout, area *term.Rect) {
	// Two rows are kept even for a short notice, so that the panes hold still.
	rows := 2
	oneRowSuffices := area.W >= 150
	rowsAreScarce := area.H < 10 || s.Words.Reading != ""
	if oneRowSuffices || rowsAreScarce {
		rows = 1
	}
	if s.Remark != nil {
		l.remark(area, s.Remark, rows)
		return
	}
	l.sentence(area, chart.Strong, s.Words.Notice(s.Panes.Shown(l.size)), rows, area.H-term.LeastPaneRows-1)
}
