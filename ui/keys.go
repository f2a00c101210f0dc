package ui

import (
	"math"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

// pageRows is how far pgup and pgdown move.
const pageRows = 10

// doing is the effect of a key that applies an action.
func doing(action lab.Action) func(*model) { return func(m *model) { m.do(action) } }

// recording is the effect of a key that records a real flip.
func recording(head bool) func(*model) { return func(m *model) { m.record(lab.Toss(head)) } }

// moving is the effect of a key that goes forwards (1) or backwards (−1).
func moving(move func(*model, int), direction int) func(*model) {
	return func(m *model) { move(m, direction) }
}

// starting is the effect of a key that starts a command.
func starting(command tea.Cmd) func(*model) { return func(m *model) { m.start(command) } }

// digitKeys is a binding for each digit from 1 to last.
func digitKeys(last int, run func(m *model, digit int)) []binding {
	var bindings []binding
	for digit := 1; digit <= last; digit++ {
		bindings = append(bindings, on(func(m *model) { run(m, digit) }, strconv.Itoa(digit)))
	}
	return bindings
}

var (
	addKey   = on(doing(lab.Add(1)), "space").explained("space", "add one flip, repeat, step of descent or point")
	manyKeys = digitKeys(9, func(m *model, digit int) { m.do(lab.Add(int64(math.Pow10(digit)))) })
	tenKey   = manyKeys[0].explained("1 … 9", "add 10, 100 … 10⁹")
	playKey  = on((*model).togglePlay, "a", "*").explained("a  *", "add automatically; again to pause")

	headKey   = on(recording(true), "h", "+").explained("h  +", "record a real head")
	tailKey   = on(recording(false), "t", "-").explained("t  -", "record a real tail")
	revealKey = on(doing(lab.Reveal), "r", "!").explained("r  !", "reveal or hide the truth")
	guessKey  = on((*model).typeGuess, "0").explained("0", "on Flip, type a guess such as 0.6; elsewhere, reveal")
	carryKey  = on((*model).carryTheta, "c", ";").explained("c  ;", "carry Flip's revealed θ* to this screen")
	renewKey  = on((*model).renew, "n", "/").explained("n  /", "new tack or sample")
	undoKey   = on((*model).undo, "u", "backspace").explained("u  backspace", "undo")
	redoKey   = on((*model).redo, "U", "ctrl+y").explained("U  ctrl+y", "redo")

	bringInKey = on(doing(lab.BringIn), ">").explained(">", "bring in the next idea that is left out")
	takeOutKey = on(doing(lab.TakeOut), "<").explained("<", "leave the last idea out")

	pinKey   = on(doing(lab.Pin), "p", ",").explained("p  ,", "pin this state, to compare it with what follows")
	unpinKey = on(doing(lab.Unpin), "x", "_").explained("x  _", "let the latest pinned state go")

	boxKey   = on((*model).openBox, "d", "=").explained("d  =", "type or paste data")
	tableKey = on((*model).checkReading, "v", "#").explained("v  #", "view the table, and change how it is read")

	upKey    = on(moving((*model).chooseControl, -1), "up")
	downKey  = on(moving((*model).chooseControl, 1), "down").explained("↑ ↓", "choose a setting")
	leftKey  = on(moving((*model).stepControl, -1), "left")
	rightKey = on(moving((*model).stepControl, 1), "right").explained("← →", "change it")
	typeKey  = on((*model).openPrompt, "enter").explained("enter", "type an exact value")

	lastTabKey = on(moving((*model).turnTab, -1), "shift+tab")
	nextTabKey = on(moving((*model).turnTab, 1), "tab").explained("tab  shift+tab", "next and previous screen")
	zoomKey    = on((*model).zoom, "z", ".").explained("z  .", "one pane alone; again for the next")
	backKey    = on((*model).back, "esc").explained("esc", "back from a pane, or out of a lesson")

	scaleKey    = on(doing(lab.Cycle("scale")), "l").explained("l", "likelihood scale: ln L, L, −ln L")
	plotKey     = on((*model).cycleStyle, "g").explained("g", "plot style: pixels, blocks, lines, dots, ascii")
	languageKey = on(doing(lab.Cycle("lang")), "k").explained("k", "English or Korean")

	lastStepKey = on(moving((*model).stepLesson, -1), "[", "pgup")
	nextStepKey = on(moving((*model).stepLesson, 1), "]", "pgdown").
			explained("[ ]  pgup pgdn", "previous and next step of a lesson")

	exportKey    = on((*model).export, "e").explained("e", "save the figure and its data")
	helpKey      = on((*model).openHelp, "?").explained("?", "help")
	quitKey      = on(starting(tea.Quit), "q").explained("q  ctrl+c", "quit and print the replay line")
	interruptKey = on(starting(tea.Quit), "ctrl+c")
	suspendKey   = on((*model).suspend, "ctrl+z").explained("ctrl+z", "suspend; where that cannot be done, undo")
)

// screenKeys is every key of a screen, in the order of the help.
var screenKeys = slices.Concat([]binding{
	addKey, tenKey, playKey, headKey, tailKey, guessKey, revealKey, carryKey, renewKey,
	undoKey, redoKey, bringInKey, takeOutKey, pinKey, unpinKey, boxKey, tableKey,
	upKey, downKey, leftKey, rightKey, typeKey, lastTabKey, nextTabKey, zoomKey, backKey,
	scaleKey, plotKey, languageKey, lastStepKey, nextStepKey,
	exportKey, helpKey, quitKey, interruptKey, suspendKey,
}, manyKeys)

// helpHint ends the footer, and stays when the other hints give way.
func helpHint() binding {
	b := helpKey.hinted("?", "help")
	b.hint.pinned = true
	return b
}

// Keys is the keys of a screen as the help lists them.
func Keys(lang locale.Lang) []page.HelpRow {
	var rows []page.HelpRow
	for _, b := range explainedKeys() {
		rows = append(rows, page.HelpRow{Name: b.label, Does: lang.T(b.help)})
	}
	return rows
}

func explainedKeys() []binding {
	return slices.DeleteFunc(slices.Clone(screenKeys), func(b binding) bool { return b.help == "" })
}
