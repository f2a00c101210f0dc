package sim

import (
	"math/rand/v2"
	"slices"
	"testing"

	"thumbtack/estimator"
)

func TestEveryStretchOfFlipsIsBinomial(t *testing.T) {
	for _, theta := range []float64{0.001, 0.6} {
		for _, stretch := range [][]int64{{0, 1}, {0, 10}, {60, 70}, {500, 5000}, {1e9, 1e9 + 8}, {0, 1e12}} {
			draws := make([]int64, 5000)
			for seed := range draws {
				heads := NewTack(int64(seed), theta).HeadsAt(stretch)
				draws[seed] = heads[1] - heads[0]
			}
			checkBinomial(t, draws, estimator.Binomial{N: stretch[1] - stretch[0], Theta: estimator.Typed(theta)})
		}
	}
}

func TestNeighbouringFlipsAreIndependent(t *testing.T) {
	ns := make([]int64, 100_001)
	for i := range ns {
		ns[i] = 1e6 + int64(i)
	}
	heads := NewTack(5, 0.5).HeadsAt(ns)
	isHeads := func(i int) bool { return heads[i+1] > heads[i] }
	var changes []int64 // in each ten flips
	for start := 0; start+11 < len(heads); start += 10 {
		var count int64
		for i := start; i < start+10; i++ {
			if isHeads(i) != isHeads(i+1) {
				count++
			}
		}
		changes = append(changes, count)
	}
	checkBinomial(t, changes, estimator.Binomial{N: 10, Theta: estimator.NewProb(0.5)})
}

func TestHeadsAtIsHeadsAtEachPosition(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	tack := NewTack(9, 0.3)
	ns := []int64{0, 0, 63, 64, 65, 576, MaxFlips}
	for range 200 {
		ns = append(ns, r.Int64N(1<<r.IntN(39)+1))
	}
	slices.Sort(ns)
	heads := tack.HeadsAt(ns)
	for i, n := range ns {
		if alone := tack.Heads(n); heads[i] != alone {
			t.Fatalf("at %d: %d together, %d alone", n, heads[i], alone)
		}
	}
	for i := 1; i < len(ns); i++ {
		flips := ns[i] - ns[i-1]
		if gained := heads[i] - heads[i-1]; gained < 0 || gained > flips {
			t.Fatalf("%d heads in the %d flips up to %d", gained, flips, ns[i])
		}
	}
}

func TestCertainTacks(t *testing.T) {
	none := NewTack(1, 0).Heads(MaxFlips)
	all := NewTack(1, 1).Heads(MaxFlips)
	if none != 0 || all != MaxFlips {
		t.Errorf("θ = 0 gives %d heads and θ = 1 gives %d", none, all)
	}
}

func BenchmarkHeads(b *testing.B) {
	for b.Loop() {
		NewTack(1, 0.6).Heads(MaxFlips)
	}
}
