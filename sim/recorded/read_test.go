package recorded

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// spell writes a record as H and T for tosses, and (heads tails) for counts.
func spell(f Flips) string {
	var b strings.Builder
	for row := range f.rows() {
		if row.flips() == 1 {
			b.WriteByte("TH"[row.heads])
		} else {
			fmt.Fprintf(&b, "(%d %d)", row.heads, row.tails)
		}
	}
	return b.String()
}

func joined(how []Message) string {
	clauses := make([]string, len(how))
	for i, m := range how {
		clauses[i] = m.Error()
	}
	return strings.Join(clauses, "; ")
}

// options reads "name=value" pairs parted by commas.
func options(pairs string) Options {
	var o Options
	fields := map[string]*string{"column": &o.Column, "head": &o.HeadLabel, "rows": &o.Rows, "encoding": &o.Encoding, "x": &o.X, "y": &o.Y}
	for pair := range strings.SplitSeq(pairs, ",") {
		if name, value, ok := strings.Cut(pair, "="); ok && fields[name] != nil {
			*fields[name] = value
		}
	}
	return o
}

func checkRefusal(t *testing.T, input string, err error, want Text, mention string) {
	t.Helper()
	if m, ok := errors.AsType[Message](err); !ok || m.Format != want || !strings.Contains(m.Error(), mention) {
		t.Errorf("%.80q: got %v\n\twant %q, mentioning %q", input, err, want, mention)
	}
}

type reading struct{ input, options, want string }

func checkReadings(t *testing.T, cases []reading) {
	t.Helper()
	for _, c := range cases {
		f, _, err := ReadFlips(strings.NewReader(c.input), options(c.options))
		if got := spell(f); err != nil || got != c.want {
			t.Errorf("%q %s: got %s, %v; want %s", c.input, c.options, got, err, c.want)
		}
	}
}

func TestSequences(t *testing.T) {
	checkReadings(t, []reading{
		{"H", "", "H"},
		{"0", "", "T"},
		{"H,T", "", "HT"},
		{"heads tails", "", "HT"},
		{"hhTht\n", "", "HHTHT"},
		{"Heads, tails, HEADS\n\n heads\tTails\n", "", "HTHHT"},
		{"headstailsheads", "", "HTH"},
		{"앞앞뒤\n앞면 뒷면\n", "", "HHTHT"},
		{"\u110b\u1161\u11c1 \u1103\u1171", "", "HT"},
		{"ＨＨＴ", "", "HHT"},
		{"up;down;Up", "", "HTH"},
		{"TRUE\rFALSE\rtrue", "", "HTH"},
		{"H-T-H", "", "HTH"},
		{"H - T - H", "", "HTH"},
		{"H/T/T", "", "HTT"},
		{"1-0-1", "", "HTH"},
		{"H, T, H.", "", "HTH"},
		{"H|T|H", "", "HTH"},
		{"['H', 'T', 'H']", "", "HTH"},
		{`["H","T","H"]`, "", "HTH"},
		{"[1, 0, 1]", "", "HTH"},
		{"[1. 0. 1.]", "", "HTH"},
		{"1.0\n0.0\n1.0", "", "HTH"},
		{"1.000000000000000000e+00\n0.000000000000000000e+00\n", "", "HT"},
		{"1,0,1,1", "", "HTHH"},
		{"1,0\n0,0\n1,1", "", "HTTTHH"},
		{"110", "", "HHT"},
		{"1101 1011 10", "", "HHTHHTHHHT"},
		{"101\n001\n", "", "HTHTTH"},
		{"H,H,T\nT,T\nH\n", "", "HHTTTH"},
		{"H\u00a0T\u200b H", "", "HTH"},
		{"```text\nH T\nT H\n```\n", "", "HTTH"},
		{"Thumbtack lab\n\nH T H\nT T H\n", "", "HTHTTH"},
		{"My coin flips\nH T H\n", "", "HTH"},
		{"Heads or tails\nH\nT\n", "", "HT"},
		{"Lab 1\n1 0 1\n0 0 1\n", "", "HTHTTH"},
		{"Group 1\n1\n0\n", "", "HT"},
		{"Heads=1, Tails=0\n1,0,1\n0,0,1", "", "HTHTTH"},
		{"Flips: 100\n0101", "", "THTH"},
		{"# day one\nHT\n# day two\nTT\n", "", "HTTT"},
		{"Results: H T H", "", "HTH"},
		{"Results: H, T, H", "", "HTH"},
		{"Kim: HHT\nLee: T, H\n", "", "HHTTH"},
		{"1: H\n2: T\n3: T", "", "HTT"},
		{"1. H\n2. T\n3. T", "", "HTT"},
		{"heads\nH\nT\nT", "column=all", "HHTT"},
	})
}

func TestTossTables(t *testing.T) {
	const twoCoins = "toss,penny,tack\n1,1,0\n2,0,0\n3,1,1\n"
	checkReadings(t, []reading{
		{"result\nH\nT\nH", "", "HTH"},
		{"\"x\"\n1\n0", "", "HT"},
		{"Heads\n1\n0\n0", "", "HTT"},
		{"H\n1\n0\n0", "", "HTT"},
		{"Tails\n1\n0\n0", "", "THH"},
		{"up\nTRUE\nFALSE\nFALSE", "", "HTT"},
		{"heads\nH\nT\nT", "column=heads", "HTT"},
		{"H/T\nH\nH\nT", "", "HHT"},
		{"toss,H/T\n1,H\n2,H\n3,T", "", "HHT"},
		{"toss,heads\n1,1\n2,0\n3,0", "", "HTT"},
		{"toss,heads\n1,H\n2,T\n3,T", "", "HTT"},
		{"name,heads\nKim,H\nLee,T", "", "HT"},
		{"n,heads\n1,1\n2,0\n3,1", "", "HTH"},
		{"flip,heads,total\n1,1,1\n2,0,1\n3,1,2", "", "HTH"},
		{"toss,result (1=heads)\n1,1\n2,0", "", "HT"},
		{"toss,result (0 = heads)\n1,1\n2,0", "", "TH"},
		{"toss,result\n1,H", "", "H"},
		{"toss,result\n1,0", "", "T"},
		{"result,toss\nH,1\nT,2", "", "HT"},
		{"id,result\n0,1\n1,1", "", "HH"},
		{"1,1\n2,0\n3,1", "", "HTH"},
		{"0,1\n1,0\n2,1", "", "HTH"},
		{"1,H\n2,T", "", "HT"},
		{"1 H\n2 T", "", "HT"},
		{",0\n0,1\n1,0\n2,0", "", "HTT"},
		{",result\n0,H\n1,T", "", "HT"},
		{"\"\",\"x\"\n\"1\",\"H\"\n\"2\",\"T\"", "", "HT"},
		{"\"result\"\n\"1\" \"H\"\n\"2\" \"T\"", "", "HT"},
		{"toss,result\n#DIV/0!,H\n2,T\n3,T", "", "HTT"},
		{"Heads,Tails\nH,\n,T\nH,", "column=all", "HTH"},
		{"Heads up\nTails up\nHeads up", "", "HTH"},
		{"0 = heads, 1 = tails\n\ntoss,result\n1,1\n2,0", "", "TH"},
		{"#,result\n1,H\n2,T", "", "HT"},
		{"toss;result\n1;1,0\n2;0,0", "", "HT"},
		{"group,result\n1,H\n1,T\n2,H", "", "HTH"},
		{"group,result\n1,1\n1,0\n1,1", "", "HTH"},
		{"name,result\nT,H\nKim,T\nTotal,H", "", "HTH"},
		{"name,result\nKim,1\nLee,1\nPark,0\nTotal,2", "", "HHT"},
		{"toss,result\n1,1\n2,0\nTotal,1", "", "HT"},
		{"toss,result\n1,H\n2,T\nTotal,2", "", "HT"},
		{"toss,result\n1,H\n2,T\n3,\n4,", "", "HT"},
		{"toss,result\n1,H\ntoss,result\n2,T", "", "HT"},
		{"toss,result\n1,H\n2,T\nRecorded by Kim", "", "HT"},
		{"Group,1\nDate,2024-03-01\n\ntoss,result\n1,1\n2,0", "", "HT"},
		{"toss,result,heads so far,tails so far\n1,H,1,0\n2,T,1,1", "", "HT"},
		{"toss,result,heads,proportion\n1,H,1,1\n2,H,2,1\n3,T,2,0.67", "", "HHT"},
		{"time,result\n10:01,H\n10:11,T", "", "HT"},
		{"date,result\n10/11/01,H\n11/11/01,T", "", "HT"},
		{"id,result\n10,H\n11,T\n100,T", "", "HTT"},
		{"번호,결과\n1,앞\n2,뒤", "", "HT"},
		{"\xb9\xf8\xc8\xa3,\xb0\xe1\xb0\xfa\n1,\xbe\xd5\n2,\xb5\xda", "encoding=cp949", "HT"},
		{"| toss | result |\n|---|---|\n| 1 | H |\n| 2 | T |", "", "HT"},
		{"toss,result,note\n1,H,\"two\nlines\"\n2,T,5\" tack", "", "HT"},
		{"student,flips\nKim,HHT\nLee,T H", "", "HHTTH"},
		{"student,flips\nKim,0110\nLee,1101", "", "THHTHHTH"},
		{"Kim,Lee\nHHT,TTH", "column=all", "HHTTTH"},
		{"toss,1,2,3,4\nresult,H,T,T,H", "", "HTTH"},
		{"Kim,H,T,H", "", "HTH"},
		{"Student,1,2,3\nKim,H,T,H\nLee,T,T,H", "column=all", "HTHTTH"},
		{twoCoins, "column=TACK", "TTH"},
		{twoCoins, "column=2,head=0", "THT"},
		{"penny,tack\nH,T\nT,T\nH,", "column=tack", "TT"},
		{"H,T\nT,T\nH,H", "column=2", "TTH"},
	})
}

func TestOwnLabels(t *testing.T) {
	checkReadings(t, []reading{
		{"trial,landed\n1,point\n2,side\n3,Point\n", "head=point", "HTH"},
		{"landed\npoint\npoint\n", "head=point", "HH"},
		{"position\nside\npoint\nside\n", "head=point", "THT"},
		{"side\npoint\npoint\n", "head=point", "THH"},
		{"point side point", "head=point", "HTH"},
		{"point up\non its side\npoint up", "head=Point Up", "HTH"},
		{"UUDU\nDD", "head=u", "HHTHTT"},
		{"U,D,U\nD,D,U", "head=U", "HTHTTH"},
		{"T\nF\nT", "head=T", "HTH"},
		{"HHT", "head=T", "TTH"},
		{"T\nT", "head=H", "TT"},
		{"up,side,up", "head=up", "HTH"},
		{"toss,face\n1,2\n2,1\n3,1\n4,2", "head=1", "THHT"},
		{"toss,face\n1,2\n2,1\n3,1\n4,2", "head=2", "HTTH"},
		{"1\n-1\n1", "head=1", "HTH"},
		{"+ - + +", "head=+", "HTHH"},
		{"name,landed\nKim,yes\nLee,no", "head=yes", "HT"},
		{"name,point,side\nKim,6,4\nLee,3,7", "head=point", "(6 4)(3 7)"},
		{"name,up,down\nKim,6,4\nLee,3,7", "head=down", "(4 6)(7 3)"},
	})
}

func TestCountTables(t *testing.T) {
	const two = "(6 4)(3 7)"
	checkReadings(t, []reading{
		{"heads,tails\n6,4\n3,7", "", two},
		{"heads,tails\n6,4\n\nheads,tails\n3,7", "", two},
		{"How many heads did you get?,How many times did you flip?\n6,10\n3,10", "", two},
		{"name,heads,tails\nA,6,4\nB,3,7\nTotal of class,9,11", "", two},
		{"Tails,Heads\n4,6\n7,3", "", two},
		{"n,H\n10,6\n10,3", "", two},
		{"tails,flips\n4,10\n7,10", "", two},
		{"Number of heads,Number of tosses\n6,10\n3,10", "", two},
		{"numHeads,n_tails\n6,4\n3,7", "", two},
		{"# heads,# tails\n6,4\n3,7", "", two},
		{"Point up,Point down,details\n6,4,a\n3,7,b", "", two},
		{"이름,앞면 횟수,던진 횟수\n김,6,10\n이,3,10\n합계,9,20", "", two},
		{"조,앞면수,뒷면수,앞면 비율\n1,6,4,0.6\n2,3,7,0.3", "", two},
		{"% heads,heads,flips\n60,6,10\n30,3,10", "", two},
		{"Heads (%),Heads (count),Total\n60,6,10\n30,3,10", "", two},
		{"total heads,heads,tails\n6,6,4\n9,3,7", "", two},
		{"n,heads,flips\n1,6,10\n2,3,10", "", two},
		{"n,heads,tails\n1,6,4\n2,3,7", "", two},
		{"heads,tails,total\n6,4,10\n3,7,20", "", two},
		{"heads,tails,total time\n6,4,55\n3,7,41", "", two},
		{"heads,tails,cum heads\n3,4,3\n6,7,9", "", "(3 4)(6 7)"},
		{"heads,flips\n1,10\n0,10", "", "(1 9)(0 10)"},
		{"heads,flips\n1,10\n0,10", "column=heads", "(1 9)(0 10)"},
		{"heads,tails\n5,5\n5,5", "", "(5 5)(5 5)"},
		{"wins,trials\n6,10\n3,10", "column=wins", two},
		{"penny heads,penny tails,tack heads,tack tails\n1,9,6,4\n2,8,3,7", "column=tack heads", two},
		{"Student Heads Tails\nT 6 4\nH 3 7\nTotal 9 11", "", two},
		{"Student name   Heads   Tails\nKim Minsu      6       4\nLee            3       7", "", two},
		{"Heads and tails\nheads tails\n6 4\n3 7", "", two},
		{"Heads, tails and luck\n\nname,heads,tails\nA,6,4\nB,3,7", "", two},
		{"Lab,3\n,counts,\nname,heads,tails\n,(count),(count)\nA,6,4\nB,3,7", "", two},
		{"sep=;\nname;heads;tails\nKim, M;6;4\nLee, J;3;7", "", two},
		{"name,heads,tails\n\"Kim, M\",6.0,4\n\"Lee\" , \"3\",7,", "", two},
		{"name,heads,tails\nA,6,4\nB,,\nC,3,7", "", two},
		{"name,heads,tails\n#1,6,4\n#2,3,7\n,9,11", "", two},
		{"name,heads,tails\nA,6,4\nB,3,7\nTOTAL:,9,11\nAverage,4.5,5.5", "", two},
		{"name,heads,tails\nA,6,4\nSubtotal,6,4\nB,3,7\nSubtotal,3,7\nGrand total,9,11", "", two},
		{"name,heads,tails\nTotal,9,11\nA,6,4\nB,3,7", "", two},
		{"name,heads,tails\nTotal,6,4\nB,3,7", "", two},
		{"name,heads,tails\nA,6,4\nTotal,3,7\nB,5,5\nTotal,14,16", "", two + "(5 5)"},
		{"name,heads,tails,total\nA,6,4,10\nB,3,7,10\nTotal,9,11,20", "", two},
		{"name,heads,tails\nA,3,4\nB,6,7\nTotal,9,11", "", "(3 4)(6 7)"},
		{"heads,tails\n6,4\n3,7\n9,11", "rows=each", two + "(9 11)"},
		{"throws,heads\n10,6\n20,9", "rows=running", two},
		{"n,cum heads\n1,1\n2,1\n3,2", "rows=running", "HTH"},
		{"row,throws,heads\na,10,6\nb,20,9\nTotal,20,9", "rows=running", two},
		{"heads,flips\n\"1,234\",\"2,000\"", "", "(1234 766)"},
		{"heads;flips\n1.234;2 000", "", "(1234 766)"},
		{"toss,H,T,cum H,cum T\n1,0,1,0,1\n2,1,0,1,1\n3,1,0,2,1", "", "THH"},
		{"H,T\n1,0\n1,0\n0,1", "", "HHT"},
		{"toss,heads,tails\n1,x,\n2,,x\n3,X,", "", "HTH"},
		{"toss,heads,tails\n1,1,\n2,,1\n3,1,\nTotal,2,1", "", "HTH"},
		{"heads,tails\nTRUE,FALSE\nFALSE,TRUE", "", "HT"},
		{"outcome,count\nH,16\nT,14", "", "(16 14)"},
		{"outcome,count,percent\nHeads,16,53%\nTails,14,47%\nTotal,30,100%", "", "(16 14)"},
		{"Heads: 10\nTails: 11", "", "(10 11)"},
		{"Student,A,B,Total\nHeads,6,3,9\nTails,4,7,11", "", two},
	})
}

func TestRefusedFlips(t *testing.T) {
	for _, c := range []struct {
		input, options string
		want           Text
		mention        string
	}{
		{"", "", noFlips, ""},
		{" \n,,\n", "", noFlips, ""},
		{"heads,tails\n", "", noFlips, ""},
		{"Student,Heads,Tails\n", "", noFlips, ""},
		{"toss,result\n", "", noFlips, ""},
		{"H\nT\nH\nJ\nT", "", notFlip, `line 4: "J"`},
		{"H\r\nT\rH\n\nJ", "", notFlip, "line 5"},
		{"J\nH\nT", "", notFlip, `line 1: "J"`},
		{"result\nJ\nH\nT", "", notFlip, `line 2: "J"`},
		{"HHXT\nHHTT", "", notFlip, `line 1: "X"`},
		{"HHXT", "", notFlip, `"X"`},
		{"Heads, tails, tials, heeds\n\nheads\ttails", "", notFlip, "tials"},
		{"toss,heads\n", "", noFlips, ""},
		{"=H\nT", "", notFlip, "line 1"},
		{"Kim Minsu HTH\nLee TTH", "", strayRow, "line 1"},
		{"name,heads,tails\nA,60%,40%", "", notCount, "60%"},
		{"name,heads,tails\n,%,%\nA,60,40", "", needHeader, ""},
		{"name,heads,tails\nA,6,4\nB,3,7\n,9,12", "", wrongSum, "line 4"},
		{"heads,total heads,total flips\n6,6,10\n3,9,20", "", whichCounts, "total heads"},
		{"H, T, then it fell off\nH\nT", "", notFlip, "then"},
		{"H T J H", "", notFlip, `"J"`},
		{"H,J,H\nT,T,H\nT,T,H", "", notFlip, `"J"`},
		{"H,T,H\nT,J,H", "", notFlip, `"J"`},
		{"toss,result\n1,J\n2,H\n3,T", "", notFlip, `line 2: "J"`},
		{"toss,result\n1,H\n2,HH\n3,T", "", notFlip, `line 3: "HH"`},
		{"1\n0\n10\n1", "", notFlip, `"10"`},
		{"1\n0\n2\n1", "", notFlip, `"2"`},
		{"1\n0\n-1\n1", "", notFlip, `"-1"`},
		{"1\n0\n0.1\n1", "", notFlip, `"0.1"`},
		{"H\n-\nT", "", notFlip, `"-"`},
		{"H\n\x1b[31m\u202e\nT", "", notFlip, `\x1b`},
		{"1 H 0 T", "", mixedFlips, ""},
		{"true\nT\nfalse", "", mixedFlips, `"T"`},
		{"heads\nH\nT\nT", "", nameOrFlip, "heads"},
		{"toss,result\n1,H\n2,\n3,T", "", emptyCell, "line 3"},
		{"toss,result\n1,1\n2,0\n3,1\ntails,1", "", strayRow, "line 5"},
		{"toss,result\n1,1\n2,0\n3,1\nTotal,7", "", wrongSum, "line 5"},
		{"toss,penny,tack\n1,1,0\n2,0,0", "", whichColumn, "penny, tack"},
		{"penny,tack\nH,T\nT,T", "", whichColumn, "penny, tack"},
		{"penny,tack\nH,T\nJ,T\nH,H", "", whichColumn, "penny, tack"},
		{"penny,tack\nH,1\nT,0", "", whichColumn, "penny, tack"},
		{"penny,tack\nH,T", "column=dime", noSuchColumn, "penny, tack"},
		{"trial,landed\n1,point\n2,side\n3,point", "", whichLabel, `"point" and "side"`},
		{"trial,landed\n1,point\n2,side", "", whichLabel, `"point" and "side"`},
		{"point\nside\npoint", "", whichLabel, ""},
		{"UUDU", "", whichLabel, ""},
		{"T\nF\nT", "", notFlip, "--head-label"},
		{"point\nside\nside\nedge\npoint", "head=point", thirdLabel, `line 4: "edge"`},
		{"H\nT", "head=point", labelNotFound, "point"},
		{"student,outcome,count\nA,H,6\nA,T,4\nB,H,3\nB,T,7", "", weightedRows, "count"},
		{"6,4\n3,7", "", needHeader, "6 4"},
		{"A,6,4\nB,3,7", "", needHeader, ""},
		{"1,9\n0,10\n1,9", "", needHeader, ""},
		{"10,10\n11,10", "", needHeader, ""},
		{"name,heads\nA,6\nB,3", "", needHeader, ""},
		{"heads,flips\n6,10\n12,10", "", overTotal, "line 3: 12"},
		{"heads,tails,total\n6,4,10\n3,6,10", "", wrongTotal, "line 3"},
		{"name,heads,flips\nA,6,10\nB,,10", "", emptyCell, "line 3"},
		{"heads,tails\n6,4\n3,", "", emptyCell, "line 3"},
		{"heads,tails\n6,4\n-3,7", "", notCount, "-3"},
		{"heads,tails\n0.6,0.4", "", notCount, "0.6"},
		{"name,heads,tails\nA,n/a,n/a\nB,3,7", "", notCount, "line 2"},
		{"heads;tails\n1,000;2", "", unclearNumber, "1,000"},
		{"name,heads,tails\nA,1,234,766", "", raggedRow, "line 2"},
		{"name heads tails age\nA 6 4 20\nB 7 20", "", raggedRow, "line 3"},
		{"name,heads,tails\nA,6,4\nC,5,5\nB;3;7", "", strayRow, "line 4"},
		{"name,heads,tails\nA,6,4,\"oops\nB,3,7", "", openQuote, "line 2"},
		{"name,heads,tails\nA,6,4\nB,3,7\nTotal,9,12", "", wrongSum, "9 heads and 11 tails"},
		{"name,heads,tails\nA,6,4\nB,3,7\nEveryone,9,11", "", maybeSum, "line 4"},
		{"heads,tails\n6,4\n3,7\n9,11", "", maybeSum, "line 4"},
		{"penny heads,tack heads,flips\n6,4,10", "", whichCounts, "penny heads, tack heads"},
		{"throws,heads\n10,6\n20,9", "", maybeRunning, "--rows"},
		{"throws,heads\n10,5\n20,10\n30,15", "", maybeRunning, "--rows"},
		{"day,throws,heads\na,10,6\nb,20,9\nTotal,20,9", "", maybeRunning, "--rows"},
		{"n,heads\n1,0\n2,1\n3,1", "", maybeRunning, ""},
		{"n,heads\n10,6\n20,9\n30,8\n40,21\n50,25\n60,31", "", maybeRunning, ""},
		{"heads,tails\n6,4\n3,7", "rows=running", notRunning, "line 3"},
		{"HT", "rows=running", badRows, ""},
		{"HT", "rows=some", badRows, ""},
		{"heads,tails\n1e12,0\n0,1", "", tooManyFlips, "line 3"},
		{"heads,tails\n1e30,0", "", tooManyFlips, "line 2"},
		{"H\n\xbe\xd5", "", badEncoding, "line 2"},
		{"H\x00\n\x00T\x00", "", badEncoding, "line 1"},
		{"H", "encoding=klingon", unknownEncoding, "klingon"},
		{"PK\x03\x04 and no more", "", badWorkbook, ""},
	} {
		_, _, err := ReadFlips(strings.NewReader(c.input), options(c.options))
		checkRefusal(t, c.input, err, c.want, c.mention)
	}
}

func TestSaysHowItRead(t *testing.T) {
	for _, c := range []reading{
		{"\ufeffThumbtack lab;;\r\n;;\r\nStudent;Heads;Tails\r\nA;6;4\r\nB;7;3\r\nC;3;7\r\nTotal;16;14\r\n", "",
			"30 flips from 3 rows, columns Heads and Tails; totals row skipped; line 1 skipped (Thumbtack lab)"},
		{"Title\nname,heads,tails\nA,,\nB,600,400", "", "1,000 flips from 1 row, columns heads and tails; 2 lines skipped (1, 3)"},
		{"Tails\n1\n0", "", `2 flips from column Tails; "0" is heads and "1" is tails`},
		{"n,heads\n2,1\n5,3", "rows=running", "5 flips from 2 rows, columns heads and n; rows are running totals"},
		{"toss,=a\x07\u202eb\n1,H\n2,T", "", `2 flips from column =a\a\u202eb`},
		{"HTH", "", "3 flips in order"},
	} {
		_, how, err := ReadFlips(strings.NewReader(c.input), options(c.options))
		if got := joined(how); err != nil || got != c.want {
			t.Errorf("%q: got %s, %v\n\twant %s", c.input, got, err, c.want)
		}
	}
}

func TestParseSequence(t *testing.T) {
	for text, want := range map[string]string{"": "", " , ": "", "HHTHT": "HHTHT", "h, h t,H T": "HHTHT", "앞뒤": "HT", "10": "HT", "1 0\n1": "HTH"} {
		if f, err := ParseSequence(text); err != nil || spell(f) != want {
			t.Errorf("%q: got %s, %v; want %s", text, spell(f), err, want)
		}
	}
	for text, fault := range map[string]string{"HHXT": `"X"`, "heads tials": `"tials"`, "H 1": `"1"`, "102": `"2"`} {
		_, err := ParseSequence(text)
		checkRefusal(t, text, err, badSequence, fault)
	}
}
