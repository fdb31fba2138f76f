version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - intrange
    - misspell
    - nilerr
    - unconvert
    - unparam
    - wastedassign
  settings:
    errcheck:
      # Text for people: a failed write shows at the flush or at the next read.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    staticcheck:
      # ST1005 is off because errors may begin with a player's name: "White has no king".
      checks: [all, -ST1005, -QF1008]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
