version: "2"
run:
  relative-path-mode: gomod
linters:
  default: standard
  enable: [errorlint, misspell, nilnesserr, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      ignore-rules: [cancelled, colour, colours, behaviour, neighbour, neighbours, labelled, relabelled, licence, cancelling, marshalled]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
