package estimator

import "math"

// GroupError scores a prior on a class. Each group estimates θ by the MAP of its
// own flips, and is held to the share of heads in all the other groups' flips:
//
//	√(mean over groups of (own MAP − the others' share)²)
//
// With the Flat prior it scores the MLE. It passes over groups without flips,
// and is undefined unless two have some.
func GroupError(groups []Counts, prior Beta) (rmse float64, ok bool) {
	var all Counts
	for _, g := range groups {
		all = Counts{Heads: all.Heads + g.Heads, Tails: all.Tails + g.Tails}
	}
	squares, scored := 0.0, 0.0
	for _, g := range groups {
		others, hasOthers := Counts{Heads: all.Heads - g.Heads, Tails: all.Tails - g.Tails}.MLE()
		if g.N() == 0 || !hasOthers {
			continue
		}
		own, _ := g.MAP(prior) // any flip gives the posterior one mode
		miss := own.Minus(others)
		squares += miss * miss
		scored++
	}
	return math.Sqrt(squares / scored), scored > 0
}

// Misses reports whose intervals leave out θ, and how many would on average if every group's tack had that θ.
func (r Interval) Misses(groups []Counts, theta Prob) (missed []bool, expected float64) {
	covering := map[int64]Range{} // by the number of flips
	for _, g := range groups {
		experiment := Binomial{N: g.N(), Theta: theta}
		if _, isKnown := covering[g.N()]; !isKnown {
			covering[g.N()] = r.Covering(experiment)
		}
		missed = append(missed, !covering[g.N()].Has(g.Heads))
		expected += math.Exp(experiment.LogOutside(covering[g.N()]))
	}
	return missed, expected
}
