package recorded

import (
	"strings"
	"testing"
)

const (
	three    = "Name,Heads,Tails\nA,6,4\nB,8,2\nC,7,3\n"
	allThree = "(6 4)(8 2)(7 3)"
)

var easilyMisread = []reading{
	{"section,name,heads\n1,A,6\n1,B,4\n1,C,7", "", "?NoTotal"},
	{"section,name,heads\n1,A,6\n1,B,4\n1,C,7", "outof=10", "(6 4)(4 6)(7 3)"},
	{three, "", allThree},
	{"Heads,Tails,Name\n6,4,A\n8,2,B\n14,6,Total", "", "(6 4)(8 2)"},
	{"Lab notes,,\n,,\nH,H,T\nT,T,H", "", "HHTTTH"},
	{three + "Total,21,9\nExpected,15,15", "", "?BelowSummary"},
	{three + "Total,21,9\nExpected,15,15", "lines=2-4", allThree},
	{three + "Total,21,9", "lines=2-", allThree},
	{three + "Theory,15,15", "", "?MaybeSummary"},
	{three + "Highest,8,4", "", "?MaybeSummary"},
	{three + "Max,5,5", "", allThree + "(5 5)"},
	{"Name,Heads,Tails\nClass,21,9\nA,6,4\nB,8,2\nC,7,3", "", "?MaybeSummary"},
	{"No,Heads,Tails\n1,6,4\n2,8,2\nTheory,5,5", "", "?MaybeSummary"},
	{"Name,Percent heads,Percent tails\nA,60,40\nB,30,70", "", "?Percentages"},
	{"Name,Not heads,Flips\nA,4,10\nB,3,10", "", "?WhichSide"},
	{"Name,Not heads,Flips\nA,4,10\nB,3,10", "tails=2", "(6 4)(7 3)"},
	{"Name,Heads,t\nA,6,1\nB,3,2\nC,4,3", "", "?NoTotal"},
	{"t,heads\n1,1\n2,0\n3,1", "", "HTH"},
	{"name,result\nA,Haeds\nB,Tails\nC,Heads", "", "?NotFlip"},
	{"A,Haeds\nB,Tails\nC,Heads", "", "?MaybeHeading"},
	{" [1] 0 0 1\n [4] 1 0", "", "TTHHT"},
	{"H NA T", "", "HT"},
	{"[1] 1 0 1 1\nLevels: 0 1", "", "?NotFlip"},
	{"[1] H T\nLevels: H T", "", "?NotFlip"},
	{"Kim: HHT\nTH: HTT", "", "HHTHTT"},
	{"1 0 1\n0 1 1\n1 O O\n1 1 0", "", "?NotFlip"},
	{"T\nT\nF\nT\nF", "", "?WhichLabel"},
	{"n result\n0 H\n1 T\n.. ...\n99 H", "", "?WhichColumn"},
	{three + "Percent,70,30", "", "?MaybeSummary"},
	{three + "SD,1,1", "", "?MaybeSummary"},
	{three + "D,4,5\nE,5,5", "", allThree + "(4 5)(5 5)"},
	{"Name,Heads,Tails\nOne,13,7\nA,6,4\nB,7,3\nTwo,9,11\nC,4,6\nD,5,5", "", "?MaybeSummary"},
	{three + "\nName,Tails,Heads\nD,2,8", "", "?SecondHeader"},
	{"Heads,Tails\nsix,four\n7,3", "", "?NotCount"},
	{"Name;Heads;Tails\nA;6;4\nB;7;3\nC;2;5;5", "", "?Ragged"},
	{"Result,Note\nH,ok\nT,\"bent\nH\nT", "", "HTHT"},
	{three + "# after lunch, \"big\" tack\nD,5,5", "", allThree + "(5 5)"},
	{three + "\"Big\" tack from here on\n\nD,5,5\nE,4,6", "lines=2-4,8", allThree + "(4 6)"},
	{"\"Thumbtack\" lab\n" + three, "", allThree},
	{three + "\"Bob,5,5\n\"Cy\",4,6", "", allThree + "(5 5)(4 6)"},
	{three + "Bob: HHTHTTHHHH", "", "?LeftOver"},
	{three + "Bob: H H T H", "", "?LeftOver"},
	{"Name,Heads,Tails,Note\nA,6,4,\"\nB,7,3,\"\nC,5,5,\nD,4,6,", "lines=3-5", "?Ragged"},
	{"Part A\nName,Heads,Tails\nA,6,4\nB,7,3\n\nPart B\nName,Tails,Heads\nC,2,8\nD,1,9", "", "?SecondHeader"},
	{"H:T:H:T", "", "HTHT"},
	{"true:false:true", "", "HTH"},
	{"1: 0: 1: 1", "", "HTHH"},
	{"Kim: HT\nTH: T:H", "", "?MaybeNames"},
	{"Kim: H:T\nTH: T:H", "by=1", "HTTH"},
	{three + "\"Big\" Al,5,5\n\"Lee, J\" ,4,6", "", allThree + "(5 5)(4 6)"},
	{"Name\tResult\n\"Al\" \tH\n\"B\" C\tT\nD\tH", "", "HTH"},
	{"Result,Note\nH,ok\n# note, \"big tack\nT,ok\nT,5\"\nH,ok", "", "HTTH"},
	{"HHT: HTH", "", "?MaybeNames"},
	{"HHT: HTH", "by=1", "HTH"},
	{"Ann,6\nBob,7\nName,Heads\nTom,4\nZoe,5", "outof=10", "?LeftOver"},
	{"Ann,6,4,red\nName,Heads,Tails,Tack\nTom,4,6,red\nZoe,5,5,blue", "", "?LeftOver"},
	{"heads\nheads\ntails\nheads\ntails", "column=heads", "HTHT"},
	{"heads\nH\nT\nheads\nT", "column=heads", "HTT"},
	{"H\nT\nN/A\nH", "", "HTH"},
	{"outcome\nH\n#N/A\nT", "", "HT"},
	{"H N/A T", "", "HT"},
	{"H\nT\nNAT\nH", "", "?NotFlip"},
	{strings.Repeat("a,", MaxColumns) + "b\n" + strings.Repeat("2,", MaxColumns) + "3", "", "?LongRow"},
	{"Heads,16\nTails,14\nHeads,3\nTails,5", "", "?Frequencies"},
	{"Side,Count\nHeads,1\nTails,2", "", "?Frequencies"},
	{"Name,Heads,Tails,Note\nA,6,4,\nB,6,4,same total as A", "", "(6 4)(6 4)"},
	{"Name,Heads,Tails\nA,2,3\nB,3,2\n,5,5", "lines=2-4&rows=each", "(2 3)(3 2)(5 5)"},
	{"Name,Heads,Tails,n\nA,6,4,10\nB,7,3,10\nTotal,19,7,20", "", "?WrongTotal"},
	{"side,tack,Freq\nup,A,30\ndown,A,10\nup,B,5\ndown,B,55", "total=Freq", "(35 65)"},
	{"name,flips\nA,10110101\nB,1110101100\nC,11101", "", "?LostZeros"},
	{"name,heads,tails,note\nA,6,4,\"\nB,3,7,\"\nC,5,5,x", "", "?Ragged"},
	{"heads,tails\n6,4\n\ntails,heads\n3,7\n2,8", "lines=5-6", "(7 3)(8 2)"},
}

func TestWhatIsEasilyMisread(t *testing.T) { check(t, OfFlips, easilyMisread) }

func TestTheFirstAnswerCountsRowsSortedAboveTheHeader(t *testing.T) {
	r := read("Ann,6,4\nBob,7,3\nStudent,Tails,Heads\nTom,5,5\nZed,4,6", OfFlips, "")
	if got := outcome(r.File.Read(OfFlips, r.Question.Answers[0])); got != "(4 6)(3 7)(5 5)(6 4)" {
		t.Error(got)
	}
}

func TestDittoMarksPutAllTheirLinesInDoubt(t *testing.T) {
	r := read("Name,Heads,Tails,Note\nA,6,4,bent\nB,7,3,\"\nC,5,5,\"\nD,4,6,", OfFlips, "")
	if got := r.Question.Answers[0].Lines.String(); got != "2,5" {
		t.Error(got)
	}
}

func TestTheFirstAnswerLeavesOutJustTheSubtotals(t *testing.T) {
	for _, label := range []string{"Subtotal", "소계"} {
		r := read("Name,Heads,Tails\nA,6,4\nB,7,3\n"+label+",13,7\nC,4,6\nD,5,5\n"+label+",9,11", OfFlips, "")
		if got := r.Question.Answers[0].Lines.String(); got != "2-3,5-6" {
			t.Errorf("%s: lines %s", label, got)
		}
	}
}
