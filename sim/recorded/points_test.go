package recorded

import (
	"fmt"
	"strings"
	"testing"
)

func TestPoints(t *testing.T) {
	const plain = "[0 1 2] [0.5 2.25 3]"
	for _, c := range []reading{
		{"x,y\n0,0.5\n1,2.25\n2,3", "", plain},
		{"0,0.5\n1,2.25\n2,3", "", plain},
		{"0   0.5\n1   2.25\n2   3", "", plain},
		{"0 0,5\n1 2,25\n2 3", "", plain},
		{"0, 0.5\n1,\t2.25\n2, 3e0", "", plain},
		{"Spring test, 2024\n\nx;y\n0;0,5\n1;2,25\n2;3", "", plain},
		{"Lab 3\n\n0 0.5\n1 2.25\n2 3", "", plain},
		{"x,y\n0,\"0,5\"\n1,\"2,25\"\n2,3", "", plain},
		{"Y,X\n0.5,0\n2.25,1\n3,2", "", plain},
		{"y (m),x (s),z\n0.5,0,7\n2.25,1,7\n3,2,7", "", plain},
		{"id,load,length\n1,0,0.5\n2,1,2.25\n3,2,3", "", plain},
		{",load,length\n0,0,0.5\n1,1,2.25\n2,2,3", "", plain},
		{"1,0,0.5\n2,1,2.25\n3,2,3", "", plain},
		{"\"x\" \"y\"\n\"1\" 0 0.5\n\"2\" 1 2.25\n\"3\" 2 3", "", plain},
		{"name,load,length\nA,0,0.5\nB,1,2.25\nC,2,3\nTotal,3,5.75\nMean,1,1.9", "", plain},
		{"x,y\n0,0.5\n1,2.25\n2,3\nTotal,5.75", "", plain},
		{"a,b,c\n0.5,9,0\n2.25,9,1\n3,9,2", "x=c,y=1", plain},
		{"t,y,x\ns,m,m\n7,0.5,0\n7,2.25,1\n7,3,2", "", plain},
		{"# x y\n0 0.5\n1 2.25\n# pause\n2 3", "", plain},
		{"Rows,3\n\nx,y\n0,0.5\n1,2.25\n2,3", "", plain},
		{"i,value\n0,0.5\n1,2.25\n2,3", "", plain},
		{"x,y\n−1,１２", "", "[-1] [12]"},
		{"x;y\n1;1,234\n2;2,500", "", "[1 2] [1.234 2.5]"},
		{"x\ty\n1\t1,234\n2\t0,5", "", "[1 2] [1.234 0.5]"},
		{"x\ty\n1\t1,234\n2\t999.5", "", "[1 2] [1234 999.5]"},
		{"x;y\n1;1.234\n2;2.345,5", "", "[1 2] [1234 2345.5]"},
		{"x,y\n1,1.234\n2,760.", "", "[1 2] [1.234 760]"},
	} {
		p, _, err := ReadPoints(strings.NewReader(c.input), options(c.options))
		if got := fmt.Sprint(p.X, p.Y); err != nil || got != c.want {
			t.Errorf("%q: got %s, %v; want %s", c.input, got, err, c.want)
		}
	}
}

func TestPointNames(t *testing.T) {
	for input, want := range map[string]string{
		"1,2\n3,4":                      "|",
		"time,depth\n(s),(m)\n1,2\n3,4": "time|depth",
		"input,output\nload,len\n1,2":   "load|len",
		"time (s) depth (m)\n1 2\n3 4":  "time (s)|depth (m)",
		"a\x1b,<b>\n1,2":                `a\x1b|<b>`,
	} {
		p, _, err := ReadPoints(strings.NewReader(input), Options{})
		if got := p.XName + "|" + p.YName; err != nil || got != want {
			t.Errorf("%q: got %s, %v; want %s", input, got, err, want)
		}
	}
}

func TestRefusedPoints(t *testing.T) {
	for _, c := range []struct {
		input   string
		want    Text
		mention string
	}{
		{"", noPoints, ""},
		{"x,y\n", noPoints, ""},
		{"y\n1\n2", noPoints, ""},
		{"a,b,c\n5,2,3\n4,5,6", whichAxes, "a, b, c"},
		{"x,y\n0,NaN\n1,2", notNumber, `line 2: "NaN"`},
		{"x,y\nn/a,n/a\n1,2", notNumber, "line 2"},
		{"0,about 5\n1,2\n2,3", notNumber, "line 1"},
		{"x,y\n1,2\n2,1e101", notNumber, "line 3"},
		{"x,y\n1,2\n2,0x10", notNumber, "0x10"},
		{"day,y\n2024-01-01,2\n2024-01-02,3", notNumber, "2024-01-01"},
		{"x,y\n0,\n1,2\n2,3", emptyCell, "line 2"},
		{"x,y\n0,0,5\n1,2,25", raggedRow, "line 2"},
		{"x,y\n1,\"1,234\"\n2,7", unclearNumber, "1,234"},
		{"x;y\n1;1.234\n2;0,5", unclearNumber, "1.234"},
		{strings.Repeat("1,2\n", MaxPoints+1), tooManyPoints, "line 100,001"},
	} {
		_, _, err := ReadPoints(strings.NewReader(c.input), Options{})
		checkRefusal(t, c.input, err, c.want, c.mention)
	}
}
