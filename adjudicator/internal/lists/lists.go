// Package lists has the operations on slices that the standard library lacks.
// None changes its argument, and all keep the order.
package lists

import "slices"

// Map is the result of change for each item. It is never nil.
func Map[T, U any](list []T, change func(T) U) []U {
	changed := make([]U, len(list))
	for i, item := range list {
		changed[i] = change(item)
	}
	return changed
}

// Filter is the items that are wanted, or nil if there are none.
func Filter[T any](list []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range list {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Without drops every occurrence of an item.
func Without[T comparable](list []T, item T) []T {
	return Filter(list, func(other T) bool { return other != item })
}

// Distinct drops repeats.
func Distinct[T comparable](list []T) []T {
	seen := map[T]bool{}
	return Filter(list, func(item T) bool {
		fresh := !seen[item]
		seen[item] = true
		return fresh
	})
}

// Find is the first item that is wanted, or nil.
func Find[T any](list []*T, wanted func(*T) bool) *T {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return list[i]
	}
	return nil
}

// Locate is Find for a list of values. It points into the list itself.
func Locate[T any](list []T, wanted func(T) bool) *T {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return &list[i]
	}
	return nil
}
