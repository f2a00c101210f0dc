package recorded

import (
	"strings"
	"testing"
)

func TestPoints(t *testing.T) {
	const plain = "[0 1 2] [0.5 2.25 3]"
	check(t, OfPoints, []reading{
		{"x,y\n0,0.5\n1,2.25\n2,3", "", plain},
		{"0,0.5\n1,2.25\n2,3", "", plain},
		{"0   0.5\n1   2.25\n2   3", "", plain},
		{"0 0,5\n1 2,25\n2 3", "", plain},
		{"0, 0.5\n1,\t2.25\n2, 3e0", "", plain},
		{"Spring test, 2024\n\nx;y\n0;0,5\n1;2,25\n2;3", "", plain},
		{"Lab 3\n\n0 0.5\n1 2.25\n2 3", "", "?NotNumber"},
		{"x,y\n0,\"0,5\"\n1,\"2,25\"\n2,3", "", plain},
		{"Y,X\n0.5,0\n2.25,1\n3,2", "", plain},
		{"y (m),x (s),z\n0.5,0,7\n2.25,1,7\n3,2,7", "", plain},
		{"id,load,length\n1,0,0.5\n2,1,2.25\n3,2,3", "", plain},
		{",load,length\n0,0,0.5\n1,1,2.25\n2,2,3", "", plain},
		{"1,0,0.5\n2,1,2.25\n3,2,3", "", "?WhichAxes"},
		{"\"x\" \"y\"\n\"1\" 0 0.5\n\"2\" 1 2.25\n\"3\" 2 3", "", plain},
		{"name,load,length\nA,0,0.5\nB,1,2.25\nC,2,3\nTotal,3,5.75\nMean,1,1.9", "", plain},
		{"x,y\n0,0.5\n1,2.25\n2,3\nTotal,5.75", "", plain},
		{"a,b,c\n0.5,9,0\n2.25,9,1\n3,9,2", "x=c&y=1", plain},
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
	})
}

func TestQuestionsAboutPoints(t *testing.T) {
	check(t, OfPoints, []reading{
		{"", "", "?NoData"},
		{"x,y\n", "", "?NoData"},
		{"y\n1\n2", "", "?NoData"},
		{"a,b,c\n5,2,3\n4,5,6", "", "?WhichAxes"},
		{"x,y\n0,NaN\n1,2", "", "[1] [2]"},
		{"x,y\nn/a,n/a\n1,2", "", "[1] [2]"},
		{"0,about 5\n1,2\n2,3", "", "?NotNumber"},
		{"x,y\n1,2\n2,1e101", "", "?NotNumber"},
		{"x,y\n1,2\n2,0x10", "", "?NotNumber"},
		{"day,y\n2024-01-01,2\n2024-01-02,3", "", "?Date"},
		{"x,y\n0,\n1,2\n2,3", "", "[1 2] [2 3]"},
		{"x,y\n0,0,5\n1,2,25", "", "?Ragged"},
		{"x,y\n1,\"1,234\"\n2,7", "", "?UnclearNumber"},
		{"x;y\n1;1.234\n2;0,5", "", "?UnclearNumber"},
		{strings.Repeat("1,2\n", MaxPoints+1), "", "?TooMuch"},
	})
}

func TestPointsThatOnceWereMisread(t *testing.T) {
	const three = "name,x,y\nA,1,2\nB,2,4\nC,3,6.3\n"
	check(t, OfPoints, []reading{
		{three + "Mean,2,4.1\nMax,3,6.3", "", "?BelowSummary"},
		{three + "Centre,2,4.1", "", "?MaybeSummary"},
		{"x,y\n1,2\n2,4\n3,6", "", "[1 2 3] [2 4 6]"},
		{"weight (y),height (x)\n60,170\n70,180", "", "?WhichAxes"},
		{"170cm,65kg\n160,52\n181,77", "", "?NotNumber"},
		{"x;y\n1;9,500E+02\n2;1,234E+03", "", "[1 2] [950 1234]"},
		{"x;y\n1;2\n2;3;-4\n3;4", "", "?Ragged"},
		{"x1,x2\n1,5\n3,7", "", "[1 3] [5 7]"},
		{"x,1,2\ny,3,5", "", "?Across"},
		{"0 1 2\n1 3 5", "", "?Across"},
		{"\"\",\"x\"\n\"1\",40\n\"2\",30", "", "?WhichAxes"},
		{"\"a\" \"b\"\n\"Row one\" 1 2.5\n\"Row two\" 2 4.5", "x=a&y=b", "[1 2] [2.5 4.5]"},
		{"Data: y x\n2.1 10\n4.1 20", "", "?WhichAxes"},
		{"day,temp,rain\n1,5,0\n2,7,3\n3,6,1", "", "?WhichAxes"},
	})
}
