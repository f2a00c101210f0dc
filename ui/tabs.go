package ui

import (
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/locale"
)

// lessonsTab is the index of the last tab, after those of the screens.
var lessonsTab = len(screens.All)

func (m *model) tab() int {
	if m.listing {
		return lessonsTab
	}
	return m.session.Index()
}

func (m *model) turnTab(direction int) { m.goToTab(around(m.tab(), direction, lessonsTab+1)) }

func (m *model) goToTab(tab int) {
	m.play.stop()
	m.listing = tab == lessonsTab
	if m.listing {
		return
	}
	m.session = m.session.On(tab)
	if onFlip, here, differ := m.thetas(); differ {
		m.tell("This screen has a tack of its own, with θ* = %s. Press c or ; to give it Flip's θ* = %s.", here, onFlip)
	}
}

// thetas is the θ* revealed on Flip and the θ of this screen, if both are known and they differ.
func (m *model) thetas() (onFlip, here string, differ bool) {
	const flipTab = 0
	revealed, isRevealed := m.session.On(flipTab).Truth()
	theta, isKnown := m.session.Truth()
	return locale.Exact(revealed), locale.Exact(theta), isRevealed && isKnown && revealed != theta
}

// carryTheta gives this screen's tack the θ* revealed on Flip.
func (m *model) carryTheta() {
	onFlip, _, differ := m.thetas()
	if !differ {
		m.tell("There is no other θ* to carry here. Reveal one on Flip, then go to Bound or Overfit.")
		return
	}
	m.do(lab.Set("theta", onFlip))
}
