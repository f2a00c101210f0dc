package recorded

import "slices"

// where is the items that pass a test.
func where[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// mostly reports whether at least half of the items pass a test, and there are some.
func mostly[T any](items []T, test func(T) bool) bool {
	return len(items) > 0 && 2*len(where(items, test)) >= len(items)
}

func mapped[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// byFrequency is the distinct items, the commonest first.
func byFrequency[T comparable](items []T) []T {
	counts := map[T]int{}
	var distinct []T
	for _, item := range items {
		if counts[item] == 0 {
			distinct = append(distinct, item)
		}
		counts[item]++
	}
	slices.SortStableFunc(distinct, func(a, b T) int { return counts[b] - counts[a] })
	return distinct
}
