version: "2"
linters:
  enable: [depguard, errorlint, gocritic, misspell, revive, unconvert, unparam]
  settings:
    depguard:
      rules:
        estimator: # the mathematics: no randomness, I/O or display text
          files: ["**/estimator/*.go", "!$test"]
          list-mode: strict
          allow: [math$, math/big$, slices$, strconv$, gonum.org/v1/gonum]
        sim:
          files: ["**/sim/**"]
          deny:
            - { pkg: thumbtack/ui, desc: "imports point one way: ui, sim, estimator" }
        renderers: # only ui/lab asks for numbers
          files: ["**/ui/**", "!**/ui/lab/**"]
          deny:
            - { pkg: thumbtack/estimator, desc: "take numbers from a lab.Report" }
            - { pkg: thumbtack/sim$, desc: "take numbers from a lab.Report" }
        lab:
          files: ["**/ui/lab/**", "**/ui/chart/**", "**/ui/lesson/**", "**/ui/export/**"]
          deny:
            - { pkg: charm.land/bubbletea, desc: "only package ui runs the terminal" }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
