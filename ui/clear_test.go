package ui

import (
	"bytes"
	"image"
	"image/color"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/picture"
	"thumbtack/ui/export"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/labtest"
)

// eachView calls check with the screen at 80×24, and with each pane alone.
func (u user) eachView(check func()) {
	check()
	for _, pane := range u.session.About().Panes {
		u.session.Pane = pane.Name
		u.send(nil)
		check()
	}
}

func (u user) slide() string {
	var svg bytes.Buffer
	if err := export.Write(&svg, export.SVG, u.session, export.Options{}); err != nil {
		u.Fatal(err)
	}
	return svg.String()
}

func TestAnIdeaLeftOutIsNowhere(t *testing.T) {
	// The tabs, a screen's title, the offer of the next idea and the replay line may name it.
	elsewhere := regexp.MustCompile(
		`Flip  Bound.*|> bring in.*|> bound|thumbtack \w+ .*|Repeat an exp.*|See how a.*|Fit polyn.*`)
	for without, words := range map[string]string{
		"mle": "MLE", "map": "MAP|[Pp]rior|osterior|λ", "interval": `nterval|\bCI\b|credible`,
		"bound": `[Bb]ound|ε|needed`,
	} {
		lines := []string{"flip -n 9 --reveal", "flip --flips HHH", "flip", "bound", "overfit", "curve --overlay"}
		for _, line := range lines {
			u := open(t, line+" --without "+without)
			u.eachView(func() {
				shown := elsewhere.ReplaceAllString(u.screen()+u.slide(), "")
				if found := regexp.MustCompile(".*(" + words + ").*").FindString(shown); found != "" {
					t.Errorf("%s --without %s shows %s", line, without, found)
				}
			})
		}
	}
}

func TestIdeasComeInOneAtATimeAndChangeNoNumber(t *testing.T) {
	u := open(t, "flip -n 5 --without bound,interval,map,mle")
	values := u.values()
	u.keys("> >").replays("flip -n 5 --seed 1 --without interval,bound").keys("<").sees("bring in MAP")
	if u.keys("> > > >").sees("Every idea of this screen is showing").values() != values {
		t.Error("the numbers changed")
	}
}

func TestTheHelpExplainsEverySymbolOnTheScreen(t *testing.T) {
	isSymbol := func(r rune) bool {
		return unicode.Is(unicode.Greek, r) || strings.ContainsRune("●◆★▼■✕○□∞√±∝", r)
	}
	for _, line := range labtest.States {
		u := open(t, line)
		u.eachView(func() {
			screen := u.screen()
			help, _, _ := strings.Cut(u.keys("?").screen(), "│    ") // the symbols come first
			for _, r := range screen {
				if isSymbol(r) && !strings.ContainsRune(help, r) && r != '●' {
					t.Fatalf("%s: %c is not explained in\n%s", line, r, help)
				}
			}
			u.keys("esc")
		})
	}
	if len(lab.SymbolsIn("No flips. The Lessons tab.")) > 0 {
		t.Error("a letter in a word was taken for a symbol")
	}
}

func TestTypingAGuess(t *testing.T) {
	open(t, "flip -n 5").keys("0 . 6 enter").replays("flip --guess 0.6 -n 5 --seed 1").keys("!").sees("θ* = ")
	open(t, "curve").keys("0").sees("truth hidden")
}

func TestTheChosenSettingStaysAsIdeasComeIn(t *testing.T) {
	open(t, "flip --without mle,map").keys("0 . 3 enter > > right").sees("guess ‹0.31›")
}

func TestAPaneGoesWithItsIdea(t *testing.T) {
	open(t, "flip --pane bound").keys("<").replays("flip -n 0 --seed 1 --without bound")
}

func TestARevealedThetaIsOfferedToTheNextScreen(t *testing.T) {
	u := open(t, "flip --theta 0.37")
	if u.keys("tab").remark != nil || strings.Contains(u.keys("c").screen(), "0.37") {
		t.Error("a hidden θ* was offered")
	}
	u.keys("shift+tab r tab").sees("θ* = 0.6. Press c").keys(";").replays("bound -n 100 --theta 0.37 --seed 1")
}

func TestAHiddenTruthKeepsItsSeedFromTheAudience(t *testing.T) {
	for _, line := range []string{"flip -n 5 --seed 987654", "curve --hide --seed 987654"} {
		u := open(t, line)
		if strings.Contains(u.screen()+u.slide(), "987654") {
			t.Errorf("%s shows its seed", line)
		}
		if strings.Contains(u.keys("shift+tab shift+tab").screen()+u.slide(), "987654") {
			t.Errorf("%s shows its seed on another screen", line)
		}
		u.keys("tab tab")
		if result, _ := u.result(); !strings.Contains(result, "987654") {
			t.Errorf("%s keeps its seed from the user", line)
		}
		u.keys("r").sees("987654")
		if !strings.Contains(u.slide(), "987654") {
			t.Errorf("%s hides its seed after the reveal", line)
		}
	}
}

func TestOverfitsChosenSeedDoesNotPointToAHiddenOne(t *testing.T) {
	u := open(t, "flip").keys("tab tab")
	if u.session.Seed() == 1 || strings.Contains(u.screen(), "seed") {
		t.Errorf("with seed %d:\n%s", u.session.Seed(), u.screen())
	}
}

func TestTheHelpTakesNoSymbolFromInsideAWord(t *testing.T) {
	for _, symbol := range lab.SymbolsIn("bias² and error²") {
		t.Errorf("found %s", symbol.Name)
	}
}

func (u user) hasPictures(protocol tea.ImageProtocol, cellHeight int) user {
	u.send(tea.ImageSupportMsg{Protocol: protocol, CellWidth: cellHeight / 2, CellHeight: cellHeight})
	return u
}

func TestNoPictureDependsOnAHiddenTruth(t *testing.T) {
	keys := func(theta string) (all []string) {
		u := open(t, "flip -n 20 --theta "+theta).hasPictures(tea.ImageProtocolSixel, 20)
		u.eachView(func() {
			all = append(all, u.screen())
			for _, image := range u.View().Images {
				all = append(all, image.Key)
			}
		})
		return all
	}
	// These two tacks happen to give the same twenty flips.
	if one, other := keys("0.6"), keys("0.604"); len(one) < 50 || !slices.Equal(one, other) {
		t.Errorf("%d and %d screens and tiles, which differ", len(one), len(other))
	}
}

func TestPicturesGoOnlyWhereTheyWork(t *testing.T) {
	oldKitty := open(t, "flip")
	oldKitty.send(tea.TerminalVersionMsg{Name: "kitty(0.26.5)"})
	for name, u := range map[string]user{
		"before an answer": open(t, "flip --plot pixels"),
		"half blocks": open(t, "flip --plot pixels").hasPictures(tea.ImageProtocolHalfBlocks, 20).
			sees("cannot show"),
		"an old kitty":  oldKitty.hasPictures(tea.ImageProtocolKitty, 20),
		"another style": open(t, "flip").hasPictures(tea.ImageProtocolKitty, 20).keys("g"),
		"the help":      open(t, "flip").hasPictures(tea.ImageProtocolKitty, 20).keys("?"),
	} {
		if len(u.View().Images) > 0 {
			t.Errorf("pictures with %s", name)
		}
	}
}

// Sixel drops the rows of a picture beyond a multiple of six, which would show as a seam above the next tile.
func TestTilesCoverNoTextAndLeaveNoSeam(t *testing.T) {
	for i, line := range labtest.States {
		height := 16 + i%8
		u := open(t, line).hasPictures(tea.ImageProtocolSixel, height)
		rows := strings.Split(u.screen(), "\n")
		for _, tile := range u.drawn.Tiles {
			for y := tile.Cells.Min.Y; y < tile.Cells.Max.Y; y++ {
				if under := ansi.Cut(rows[y], tile.Cells.Min.X, tile.Cells.Max.X); strings.TrimSpace(under) != "" {
					t.Fatalf("%s: a tile covers %q", line, under)
				}
			}
			lower := tile.Cells.Add(image.Pt(0, 1))
			isBelow := func(other picture.Tile) bool { return other.Cells != tile.Cells && other.Cells.Overlaps(lower) }
			dropped := tile.Image.Pix[tile.Image.Rect.Dy()/6*6*tile.Image.Stride:]
			dropsInk := slices.ContainsFunc(dropped, func(value uint8) bool { return value > 0 })
			if dropsInk && slices.ContainsFunc(u.drawn.Tiles, isBelow) {
				t.Fatalf("%s: a seam under %v", line, tile.Cells)
			}
		}
	}
}

func TestTilesKeepTheRolesColoursAndFewOthers(t *testing.T) {
	u := open(t, "curve --overlay").hasPictures(tea.ImageProtocolKitty, 20)
	u.frame()
	colours := map[color.RGBA]bool{}
	for _, tile := range u.drawn.Tiles {
		for pixel := range slices.Chunk(tile.Image.Pix, 4) {
			colours[color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}] = true
		}
	}
	if !colours[chart.MLE.Color(true)] || !colours[chart.Truth.Pale(true)] || len(colours) > 64 {
		t.Errorf("%d colours: %v", len(colours), colours)
	}
}

func TestKeysThatWaitBehindAPictureShareOneFrame(t *testing.T) {
	u := open(t, "flip").hasPictures(tea.ImageProtocolSixel, 20)
	_, beats := u.Update(keyOf("space"))
	u.sees("N = 1 ")
	for range 5 {
		u.Update(keyOf("space"))
		u.sees("N = 1 ")
	}
	u.send(beats())
	u.sees("N = 6 ")
}
