package estimator

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// LeaveOneOut is, for each degree from 0, the root mean squared error on each
// point of the fit to all the others. It takes no refitting: that fit misses
// point i by
//
//	residualᵢ / (1 − leverageᵢ)
//
// where the leverages are the diagonal of the hat matrix, which turns y into
// the fitted heights.
//
// For the MLE the list ends at the last degree that is [Regression.Spare], so it
// can be short or empty. For the MAP it has every degree.
func (f Fits) LeaveOneOut() []float64 {
	// With Q = XR⁻¹ the fitted heights are Qz and the hat matrix is QQᵀ, so each
	// further degree brings in one more column of Q.
	q := f.design.TimesInverse(f.system.r)
	residual := slices.Clone(f.ys)
	leverage := make([]float64, len(f.xs))
	misses := make([]float64, len(f.xs))
	refitted := refits{fits: f, misses: map[int][]float64{}}

	errs := make([]float64, f.leaveOneOutDegrees())
	for degree := range errs {
		for i, entry := range q.Column(degree) {
			leverage[i] += entry * entry
		}
		floats.AddScaled(residual, -f.system.z[degree], q.Column(degree))
		if f.TrainError(degree) == 0 {
			continue // an exact fit stays exact without any one point
		}
		for i := range misses {
			if 1-leverage[i] < smallestDivisor {
				misses[i] = refitted.miss(i, degree)
			} else {
				misses[i] = residual[i] / (1 - leverage[i])
			}
		}
		errs[degree] = floats.Norm(misses, 2) / math.Sqrt(float64(len(f.xs)))
	}
	return errs
}

// smallestDivisor is the least 1 − leverage that has enough digits to divide by.
const smallestDivisor = 1e-4

// leaveOneOutDegrees is the number of degrees that have a leave-one-out error.
func (f Fits) leaveOneOutDegrees() int {
	if f.lambda != 0 {
		return f.size // the prior makes every fit unique
	}
	degrees := 0
	for degrees < f.size && f.Spare(degrees) {
		degrees++
	}
	return degrees
}

// Spare reports whether the MLE stays unique whichever point is left out. If it
// does, it does at every lower degree too.
func (r *Regression) Spare(degree int) bool {
	weights := degree + 1
	pointsAt := map[float64]int{}
	for _, x := range r.xs {
		pointsAt[x]++
		if len(pointsAt) > weights {
			return true
		}
	}
	// No distinct x can be spared, so each needs a second point.
	for _, points := range pointsAt {
		if points == 1 {
			return false
		}
	}
	return len(pointsAt) == weights
}

// refits leaves a point out by really fitting the others, at most once for each point.
type refits struct {
	fits   Fits
	misses map[int][]float64 // by point, then by degree
}

// miss is yᵢ − poly(xᵢ) for the fit of the given degree to all points but i.
func (r refits) miss(i, degree int) float64 {
	if _, done := r.misses[i]; !done {
		r.misses[i] = r.fits.missesWithout(i)
	}
	return r.misses[i][degree]
}

// missesWithout is, for each degree, yᵢ − poly(xᵢ) for the fit to all points but i.
func (f Fits) missesWithout(i int) []float64 {
	misses := slices.Repeat([]float64{f.ys[i]}, f.size)
	if len(f.xs) == 1 {
		return misses // with no points left, the fit is the prior's mean, 0
	}
	xs := slices.Concat(f.xs[:i], f.xs[i+1:])
	ys := slices.Concat(f.ys[:i], f.ys[i+1:])
	others := NewRegression(xs, ys, f.size-1, f.unit).Fit(f.lambda)
	for degree := range misses {
		misses[degree] -= others.Polynomial(degree).At(f.xs[i])
	}
	return misses
}
