package estimator

import "math"

// Peeking is, for each n from 1 to N, the chance that the interval leaves out θ at
// that n, and the chance that it has done so at any look up to there. Someone who
// looks after every flip, and stops when they like, runs the second risk.
func (r Interval) Peeking(d Binomial) (atOnce, atAnyLook []float64) {
	// unmissed[k] is the chance of k heads so far, by a path on which every interval held θ.
	unmissed, missed := make([]float64, d.N+2), 0.0
	unmissed[0] = 1
	reached := Range{}
	for n := int64(1); n <= d.N; n++ {
		reached.High++
		for k := reached.High; k >= reached.Low; k-- {
			unmissed[k] *= d.Theta.Q
			if k > 0 {
				unmissed[k] += unmissed[k-1] * d.Theta.P
			}
		}
		experiment := Binomial{N: n, Theta: d.Theta}
		covering := r.Covering(experiment)
		for k := reached.Low; k <= reached.High; k++ {
			if !covering.Has(k) {
				missed += unmissed[k]
				unmissed[k] = 0
			}
		}
		reached = Range{Low: max(reached.Low, covering.Low), High: min(reached.High, covering.High)}
		atOnce = append(atOnce, math.Exp(experiment.LogOutside(covering)))
		atAnyLook = append(atAnyLook, min(missed, 1))
	}
	return atOnce, atAnyLook
}
