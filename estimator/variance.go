package estimator

// Breakdown is the squared test error of a fit, averaged over fresh noise at the
// same x, in three parts.
type Breakdown struct {
	Bias2    float64 // ∫(m − f)², where m is the mean fit
	Variance float64 // ∫ of the variance of the fit about m
	Noise    float64 // σ²
}

// Sum is the mean squared test error.
func (b Breakdown) Sum() float64 { return b.Bias2 + b.Variance + b.Noise }

// Breakdowns is the breakdown of the fits at each degree from 0.
func (t Truth) Breakdowns(f Fits) []Breakdown {
	noiseless := NewRegression(f.xs, t.Heights(f.xs), f.size-1, f.unit).Fit(f.lambda)
	all := make([]Breakdown, f.size)
	for degree := range all {
		all[degree] = Breakdown{Bias2: t.distance2(noiseless.Polynomial(degree)), Noise: t.sigma * t.sigma}
	}
	// A fit depends on y only through z = Qᵀy, whose parts have independent noise σ.
	// Each part adds σ²∫p², where p is the fit to a z that is 1 there and 0 elsewhere.
	for part := range f.rank {
		z := make([]float64, f.size)
		z[part] = 1
		response := f.systemFor(z, f.lambda)
		for degree := range all {
			p := Polynomial{basis: f.basis, coefficients: response.solve(degree)}
			all[degree].Variance += t.sigma * t.sigma * t.integralOfSquare(func(i int) float64 { return p.At(t.x[i]) })
		}
	}
	return all
}
