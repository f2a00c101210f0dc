package estimator

import (
	"slices"

	"thumbtack/estimator/internal/newton"
)

// refits leaves points out the slow way, by really fitting the others. It does
// so at most once for each point.
type refits struct {
	all     Fits
	without map[int]refit // by the point left out
}

// refit is the small part of a Fits that gives its polynomials.
type refit struct {
	basis  newton.Basis
	system system
}

// miss is yᵢ − poly(xᵢ) for the fit of the given degree to all points but i.
func (r refits) miss(i, degree int) float64 {
	x, y := r.all.xs[i], r.all.ys[i]
	if len(r.all.xs) == 1 {
		return y // with no points left, the fit is the prior's mean, 0
	}
	others, done := r.without[i]
	if !done {
		others = r.all.leaveOut(i)
		r.without[i] = others
	}
	return y - others.basis.At(others.system.solve(degree), x)
}

// leaveOut fits all points but i, at the same λ.
func (f Fits) leaveOut(i int) refit {
	xs := slices.Concat(f.xs[:i], f.xs[i+1:])
	ys := slices.Concat(f.ys[:i], f.ys[i+1:])
	fits := NewRegression(xs, ys, f.size-1, f.unit).Fit(f.lambda)
	return refit{basis: fits.basis, system: fits.system}
}
