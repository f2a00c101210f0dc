package recorded

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"math"
	"strings"
	"testing"
	"unicode"
)

// checkMessages holds every message to its contract: it fills its format and
// is safe to print.
func checkMessages(t *testing.T, how []Message, err error) {
	if m, ok := errors.AsType[Message](err); ok {
		how = append(how, m)
	} else if err != nil || len(how) == 0 {
		t.Fatalf("no message: %v", err)
	}
	for _, m := range how {
		if strings.ContainsFunc(m.Error(), func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Fatalf("unsafe to print: %q", m.Error())
		}
		if blank := (Message{m.Format, make([]string, len(m.Args))}); strings.Contains(blank.Error(), "%!") {
			t.Fatalf("wrong arguments: %s", blank.Error())
		}
	}
}

func FuzzReadFlips(f *testing.F) {
	for _, seed := range []string{
		"HHT\nheads, tails", "앞앞뒤", "Kim: 1 0 1", "toss,penny,tack\n1,1,0\n2,0,0", "trial,landed\n1,point\n2,side",
		"Lab;;\r\nStudent;Heads;Tails\r\n\"A\";6;4\r\nB;1.234;3\r\nTotal;1240;7", "outcome  count\nH  16\nT  14",
		"| n | cum heads |\n|---|---|\n| 3 | 1 |\n| 5 | 2 |", "\"\" \"x\"\n1 H", "sep=\t\nH\tT\nx\t\n\tx", "\xff\xfeH\x00",
	} {
		f.Add(seed, "")
		f.Add(seed, "column=2,head=point,rows=running")
	}
	f.Fuzz(func(t *testing.T, input, pairs string) {
		flips, how, err := ReadFlips(strings.NewReader(input), options(pairs))
		if checkMessages(t, how, err); flips.Len() < 0 || flips.Len() > MaxFlips {
			t.Fatalf("%d flips", flips.Len())
		}
		checkFlipsLoadBack(t, flips)
		if _, err := ParseSequence(input); err != nil {
			checkMessages(t, nil, err)
		}
	})
}

// FuzzWorkbook varies the XML of a sheet inside a sound archive.
// withSheet is a workbook whose one sheet is the given XML.
func withSheet(sheet string) io.Reader {
	book := workbook(nil)
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	const sheetPath = "xl/worksheets/sheet1.xml"
	for _, part := range must(zip.NewReader(strings.NewReader(book), int64(len(book)))).File {
		if part.Name != sheetPath {
			must(0, archive.Copy(part))
		}
	}
	must(io.WriteString(must(archive.CreateHeader(&zip.FileHeader{Name: sheetPath})), sheet))
	must(0, archive.Close())
	return &file
}

const twoRows = `<sheetData><row r="2"><c r="B2" t="b"><v>1</v></c></row><row r="3"><c r="B3" t="inlineStr"><is><t>0</t></is></c></row></sheetData>`

func TestFaultsNeverShortenARecord(t *testing.T) {
	if f, _, err := ReadFlips(withSheet(twoRows), Options{}); err != nil || f.Len() != 2 {
		t.Errorf("%d flips, %v", f.Len(), err)
	}
	_, _, err := ReadFlips(withSheet(twoRows[:strings.Index(twoRows, `<row r="3"`)+3]), Options{})
	checkRefusal(t, "a sheet cut short", err, badWorkbook, ".xlsx")
	_, _, err = ReadFlips(strings.NewReader("\x1b[32mHeads, tails, HEADS\x1b[0m\n heads\tTails"), Options{})
	checkRefusal(t, "coloured flips", err, notFlip, "line 1")
}

func FuzzWorkbook(f *testing.F) {
	f.Add(twoRows)
	f.Fuzz(func(t *testing.T, sheet string) {
		_, how, err := ReadFlips(withSheet(sheet), Options{})
		checkMessages(t, how, err)
	})
}

func FuzzReadPoints(f *testing.F) {
	for _, seed := range []string{"x,y\n0,0.5\n1,2e3", "Test\n\nid;a;b\n;(s);(m)\n1;1.234,5;2,500\nTotal;;3", "# t (s)  y\n0   0,5\n1  −2"} {
		f.Add(seed, "")
		f.Add(seed, "x=2,y=a")
	}
	f.Fuzz(func(t *testing.T, input, pairs string) {
		p, how, err := ReadPoints(strings.NewReader(input), options(pairs))
		if checkMessages(t, how, err); err != nil {
			return
		}
		for i, x := range p.X {
			if !(math.Abs(x) <= maxMagnitude && math.Abs(p.Y[i]) <= maxMagnitude) {
				t.Fatalf("point %v, %v", x, p.Y[i])
			}
		}
		checkPointsLoadBack(t, p)
	})
}
