//go:build !js

package ui

import (
	"context"
	"os/signal"
	"syscall"
)

func untilHangup() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), syscall.SIGHUP)
}
