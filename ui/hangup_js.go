package ui

import "context"

// untilHangup never ends, since a page gets no signals.
func untilHangup() (context.Context, context.CancelFunc) {
	return context.WithCancel(context.Background())
}
