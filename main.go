// Thumbtack is a terminal lab that teaches parameter estimation.
package main

import (
	"os"

	"thumbtack/ui/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
