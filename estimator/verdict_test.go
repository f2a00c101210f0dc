package estimator

import "testing"

func TestJudge(t *testing.T) {
	r := regress([]float64{0, 1, 2, 3}, []float64{1, 3, 2, 5}) // unique up to degree 3
	for _, c := range []struct {
		name    string
		degree  int
		test    []float64
		verdict Verdict
		best    int
	}{
		{"below the best", 0, []float64{1, 0.2, 0.9}, Underfit, 1},
		{"the best", 1, []float64{1, 0.2, 0.9}, Good, 1},
		{"close to the best", 2, []float64{1, 0.2, 0.21}, Good, 1},
		{"above the best", 2, []float64{1, 0.2, 0.9}, Overfit, 1},
		{"not unique", 4, []float64{1, 0.2, 0.9, 0.9, 0.1}, Overfit, 1},
		{"past the end of the list", 2, []float64{1, 0.2}, Overfit, 1},
		{"an empty list", 0, nil, Overfit, 0},
	} {
		if verdict, best := r.Judge(c.degree, c.test); verdict != c.verdict || best != c.best {
			t.Errorf("%s: %s with best degree %d, want %s with %d", c.name, verdict, best, c.verdict, c.best)
		}
	}
}
