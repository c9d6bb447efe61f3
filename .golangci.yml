version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocyclo
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    gocyclo:
      min-complexity: 25
    misspell:
      # Test data and word lists hold players' typos on purpose.
      mode: restricted
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
