//go:build unix

package ui

import "golang.org/x/sys/unix"

// hasJobControl reports whether a shell could bring the program back once it is
// suspended. Such a shell gives each command a process group other than its own.
func hasJobControl() bool {
	session, sessionErr := unix.Getsid(0)
	group, groupErr := unix.Getpgid(0)
	return sessionErr == nil && groupErr == nil && group != session
}
