version: "2"
linters:
  enable: [depguard, errorlint, funlen, gocognit, gocritic, lll, misspell, nestif, revive, unconvert, unparam]
  settings:
    funlen: { lines: 50, statements: 32, ignore-comments: true }
    gocognit: { min-complexity: 15 }
    lll: { line-length: 120, tab-width: 4 }
    nestif: { min-complexity: 4 }
    depguard:
      rules:
        estimator: # the mathematics: no randomness, I/O or display text
          files: ["**/estimator/**", "!$test"]
          list-mode: strict
          allow: [math$, math/big$, slices$, strconv$, gonum.org/v1/gonum, thumbtack/estimator/internal]
        sim:
          files: ["**/sim/**"]
          deny:
            - { pkg: thumbtack/ui, desc: "imports point one way: ui, sim, estimator" }
        renderers: # only the screens ask for numbers
          files: ["**/ui/**", "!**/ui/lab/**"]
          deny:
            - { pkg: thumbtack/estimator, desc: "take numbers from a lab.Report" }
            - { pkg: thumbtack/sim$, desc: "take numbers from a lab.Report" }
        screens:
          files: ["**/ui/lab/**"]
          deny:
            - { pkg: thumbtack/ui/chart/term, desc: "a screen knows nothing of cells" }
            - { pkg: thumbtack/ui/chart/vector, desc: "a screen knows nothing of pixels" }
        terminal:
          files: ["**/ui/lab/**", "**/ui/chart/**", "**/ui/page/**", "**/ui/lesson/**", "**/ui/export/**"]
          deny:
            - { pkg: charm.land/bubbletea, desc: "only package ui runs the terminal" }
  exclusions:
    rules:
      # A sentence stays whole on its line, so that a search finds it.
      - { linters: [lll], source: '"[^"]{60,}"' }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
