package estimator

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"thumbtack/estimator/internal/linalg"
)

// Lambdas is the strengths of the prior to choose among: e⁻³⁰, e⁻²⁹ … e¹⁰.
func Lambdas() []float64 {
	var all []float64
	for power := -30.0; power <= 10; power++ {
		all = append(all, math.Exp(power))
	}
	return all
}

// Least is the index of the least of one or more errors. Of those that only
// rounding tells apart it is the first.
func Least(errors []float64) int {
	const tie = 1e-12
	least := 0
	for i, e := range errors {
		if e < errors[least]*(1-tie) {
			least = i
		}
	}
	return least
}

// LeaveOneOutByLambda is the MAP's leave-one-out error at one degree, for each of
// [Lambdas]. With the powers of u as X = USVᵀ, the prior takes a share λ/(sₖ² + λ)
// off the fit along column k of U. One factorisation therefore serves every λ:
//
//	residualᵢ     = that at λ = 0  +  Σₖ shareₖ·Uᵢₖ·(Uᵀy)ₖ
//	1 − leverageᵢ = that at λ = 0  +  Σₖ shareₖ·Uᵢₖ²
func (r *Regression) LeaveOneOutByLambda(degree int) []float64 {
	n := len(r.xs)
	svd := linalg.NewSVD(r.powers(degree), min(r.rank, degree+1))
	squares := linalg.NewMatrix(n, len(svd.S))
	for k := range svd.S {
		floats.MulTo(squares.Column(k), svd.U.Column(k)[:n], svd.U.Column(k)[:n])
	}
	z, rest := svd.Split(r.ys)
	mleResiduals, mleDivisors := withoutPrior(svd, squares, r.ys, rest)

	var errors []float64
	residuals, divisors := make([]float64, n), make([]float64, n)
	for _, lambda := range Lambdas() {
		copy(residuals, mleResiduals)
		copy(divisors, mleDivisors)
		for k, s := range svd.S {
			share := lambda / (s*s + lambda)
			floats.AddScaled(residuals, share*z[k], svd.U.Column(k)[:n])
			floats.AddScaled(divisors, share, squares.Column(k))
		}
		floats.Div(residuals, divisors)
		errors = append(errors, rootMeanSquare(residuals))
	}
	return errors
}

// powers has uᵏ at the points as column k.
func (r *Regression) powers(degree int) linalg.Matrix {
	x := linalg.NewMatrix(len(r.xs), degree+1)
	floats.AddConst(1, x.Column(0))
	for k := range degree {
		last, next := x.Column(k), x.Column(k+1)
		for i := range next {
			next[i] = last[i] * r.unit.Of(r.xs[i])
		}
	}
	return x
}

// withoutPrior is each point's residual and its 1 − leverage at λ = 0, given the squares of U
// and the rest of y outside it.
func withoutPrior(svd linalg.SVD, squares linalg.Matrix, ys, rest []float64) (residuals, divisors []float64) {
	n := len(ys)
	residuals = rest[:n]
	divisors = slices.Repeat([]float64{1}, n)
	for k := range svd.S {
		floats.Sub(divisors, squares.Column(k))
	}
	for i, divisor := range divisors {
		if divisor >= smallestDivisor {
			continue
		}
		// The subtraction lost its digits. The part of the i-th unit vector that lies outside U keeps them.
		unitVector := make([]float64, n)
		unitVector[i] = 1
		_, outside := svd.Split(unitVector)
		residuals[i], divisors[i] = floats.Dot(outside[:n], ys), floats.Dot(outside, outside)
		if isRounding := divisors[i] < 1e-26; isRounding {
			residuals[i], divisors[i] = 0, 0
		}
	}
	return residuals, divisors
}
