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
	refitted := refits{all: f, without: map[int]refit{}}

	errs := make([]float64, f.leaveOneOutDegrees())
	for degree := range errs {
		column := q.Column(degree)
		floats.AddScaled(residual, -f.system.z[degree], column)
		for i, entry := range column {
			leverage[i] += entry * entry
			misses[i] = residual[i] / (1 - leverage[i])
			if 1-leverage[i] < smallestDivisor {
				misses[i] = refitted.miss(i, degree)
			}
		}
		if f.TrainError(degree) != 0 { // an exact fit stays exact without any one point
			errs[degree] = rootMeanSquare(misses)
		}
	}
	return errs
}

func rootMeanSquare(v []float64) float64 { return floats.Norm(v, 2) / math.Sqrt(float64(len(v))) }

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
