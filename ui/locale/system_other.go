//go:build !windows

package locale

// systemTag is empty where the environment alone gives the locale.
func systemTag() string { return "" }
