package estimator

// Covering is the counts of heads whose interval holds the true θ of d.
// Its probability under d is the method's exact coverage.
func (r Interval) Covering(d Binomial) Range {
	toEdge := min(d.Theta.P, d.Theta.Q) // from θ to the nearer of 0 and 1
	if r.Method == Credible && toEdge == 0 {
		// The range is empty: a quantile is never 0 or 1, even where it rounds to that.
		return Range{Low: 0, High: -1}
	}

	// At small N an end can equal θ exactly. The interval then holds θ, so an
	// end within rounding error of θ counts as equal to it.
	const relativeTie = 1e-11
	tie := relativeTie * toEdge / float64(d.N+1)
	reachesTheta := func(k int64) bool { return r.High(d.Counts(k)).Minus(d.Theta) >= -tie }
	isPastTheta := func(k int64) bool { return r.Low(d.Counts(k)).Minus(d.Theta) > tie }

	// Both ends rise with the number of heads.
	return Range{
		Low:  d.First(r.Delta/2, reachesTheta),
		High: d.First(1-r.Delta/2, isPastTheta) - 1,
	}
}
