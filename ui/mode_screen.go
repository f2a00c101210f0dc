package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab"
	"thumbtack/ui/page"
)

// screenMode is exploring a screen freely.
type screenMode struct{}

// bindings starts with the keys most wanted, since later hints give way first.
func (screenMode) bindings(m *model) []binding {
	about, simulated := m.session.About(), !m.session.Data().Real
	keys := m.addHint()
	if m.session.Pins() > 0 {
		keys = append(keys, pinKey.hinted("p", "pin"), unpinKey.hinted("x", "unpin"))
	}
	if m.session.Data().Source.Reading != nil {
		keys = append(keys, tableKey.hinted("v", "view table"))
	}
	if simulated || about.Steps {
		keys = append(keys, tenKey.hinted("1", "+10"), manyKeys[1].hinted("2", "+100"))
	}
	if _, guesses := m.guessControl(); guesses {
		keys = append(keys, guessKey.hinted("0", "guess"))
	}
	if simulated && about.Hides {
		keys = append(keys, revealKey.hinted("r", "truth"))
	}
	keys = append(keys, undoKey.hinted("u", "undo"), renewKey.hinted("n", "new"))
	keys = append(keys, downKey.hinted("↑↓←→", "settings"))
	if m.session.Pins() == 0 {
		keys = append(keys, pinKey.hinted("p", "pin"))
	}
	keys = append(keys, playKey.hinted("a", "auto"))
	if simulated && about.Tosses {
		keys = append(keys, tossHints()...)
	}
	if about.Takes != nil {
		keys = append(keys, boxKey.hinted("d", "data"))
	}
	keys = append(keys, exportKey.hinted("e", "save"), quitKey.hinted("q", "quit"), helpHint())
	return append(keys, screenKeys...)
}

func tossHints() []binding {
	return []binding{headKey.hinted("+", "head"), tailKey.hinted("-", "tail")}
}

// addHint is the key that adds to the screen's data, if it has one.
func (m *model) addHint() []binding {
	about := m.session.About()
	switch {
	case !m.session.Data().Real || about.Steps:
		return []binding{addKey.hinted("space", about.Adds)}
	case about.Tosses:
		return tossHints()
	}
	return nil
}

func (screenMode) unbound(m *model, key tea.KeyPressMsg) { m.warnOfHangul(key) }

func (screenMode) paste(m *model, text string) { m.readPaste(text) }

func (screenMode) body(m *model) page.Body { return m.screenBody() }

func (screenMode) click(m *model, region page.Region) {
	switch region.Part {
	case page.PaneName:
		m.showAlone(m.session.About().Panes[region.Index].Name)
	case page.NextIdea:
		m.do(lab.BringIn)
	case page.Answer:
		m.choose(region.Index)
	case page.Less:
		m.stepControl(-1)
	case page.More:
		m.stepControl(1)
	case page.NextControl:
		m.setControl(region.Index)
	case page.Control:
		if region.Index == m.control() {
			m.openPrompt()
		}
		m.setControl(region.Index)
	}
}

// scroll changes the setting under the pointer, or over a pane the chosen one. Up is more.
func (screenMode) scroll(m *model, region page.Region, direction int) {
	switch region.Part {
	case page.Control, page.Less, page.More:
		m.setControl(region.Index)
		m.stepControl(-direction)
	case page.Pane:
		m.stepControl(-direction)
	}
}

// guessControl is the index of the control for a guess, if the screen has one.
func (m *model) guessControl() (int, bool) {
	i := slices.IndexFunc(m.session.Controls(), func(c lab.Control) bool { return c.Flag == "guess" })
	return i, i >= 0
}

// typeGuess takes a 0 for the start of a guess such as 0.6. On a screen without one, it reveals.
func (m *model) typeGuess() {
	control, ok := m.guessControl()
	if !ok {
		m.do(lab.Reveal)
		return
	}
	m.setControl(control)
	m.openPrompt()
	m.overlay.paste(m, "0")
}

// control is the index of the control that the arrows are on.
func (m *model) control() int {
	isChosen := func(c lab.Control) bool { return c.Label == m.chosenControl[m.session.Index()] }
	return max(slices.IndexFunc(m.session.Controls(), isChosen), 0)
}

func (m *model) setControl(index int) {
	m.chosenControl[m.session.Index()] = m.session.Controls()[index].Label
}

func (m *model) chooseControl(direction int) {
	m.setControl(around(m.control(), direction, len(m.session.Controls())))
}

func (m *model) stepControl(direction int) { m.do(lab.Step(m.control(), direction)) }

// around is the next (1) or the previous (−1) of count things in a ring.
func around(index, direction, count int) int { return (index + direction + count) % count }
