version: "2"
run:
  relative-path-mode: gomod
  build-tags: [grid, clients, desktop, wine]
linters:
  default: standard
  enable: [depguard, errorlint, misspell, nilnesserr, unconvert, unparam, usestdlibvars]
  settings:
    # The import table of docs/architecture.md. A "$" matches one package and none below it.
    depguard:
      rules:
        core:
          list-mode: strict
          files: ["${base-path}/core/**", "!$test"]
          allow: [$gostd, github.com/tabdelta/tabdelta/core, golang.org/x/text/unicode/norm]
        event:
          list-mode: lax
          files: ["**/native/internal/event/*.go", "!$test"]
          deny: &project
            - pkg: github.com/tabdelta/tabdelta/
              desc: the layers in docs/architecture.md do not allow it
          allow:
            - github.com/tabdelta/tabdelta/core
        source:
          list-mode: lax
          files: ["**/native/internal/source/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/cdpconn$
            - github.com/tabdelta/tabdelta/native/internal/event$
            - github.com/tabdelta/tabdelta/native/internal/launch$
            - github.com/tabdelta/tabdelta/native/internal/bridge$
            - github.com/tabdelta/tabdelta/native/internal/webdriver$
        page-inject:
          list-mode: lax
          files: ["**/native/internal/page/inject/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/cdpconn$
            - github.com/tabdelta/tabdelta/native/internal/event$
        redact:
          list-mode: lax
          files: ["**/native/internal/redact/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/cdpconn$
        page-traffic:
          list-mode: lax
          files: ["**/native/internal/page/traffic/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/redact$
            - github.com/tabdelta/tabdelta/native/internal/cdpconn$
            - github.com/tabdelta/tabdelta/native/internal/event$
        page-emulate:
          list-mode: lax
          files: ["**/native/internal/page/emulate/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/cdpconn$
            - github.com/tabdelta/tabdelta/native/internal/page/traffic$
        page:
          list-mode: lax
          files: ["**/native/internal/page/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/cdpconn$
            - github.com/tabdelta/tabdelta/native/internal/event$
            - github.com/tabdelta/tabdelta/native/internal/page/inject$
            - github.com/tabdelta/tabdelta/native/internal/page/emulate$
            - github.com/tabdelta/tabdelta/native/internal/page/traffic$
        page-input:
          list-mode: lax
          files: ["**/native/internal/page/input/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/cdpconn$
            - github.com/tabdelta/tabdelta/native/internal/event$
            - github.com/tabdelta/tabdelta/native/internal/page$
            - github.com/tabdelta/tabdelta/native/internal/page/inject$
        page-picture:
          list-mode: lax
          files: ["**/native/internal/page/picture/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/cdpconn$
            - github.com/tabdelta/tabdelta/native/internal/page$
        storage:
          list-mode: lax
          files: ["**/native/internal/storage/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/cdpconn$
            - github.com/tabdelta/tabdelta/native/internal/disk$
        session:
          list-mode: lax
          files: ["**/native/internal/session/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/cdpconn$
            - github.com/tabdelta/tabdelta/native/internal/disk$
            - github.com/tabdelta/tabdelta/native/internal/event$
            - github.com/tabdelta/tabdelta/native/internal/page$
            - github.com/tabdelta/tabdelta/native/internal/page/emulate$
            - github.com/tabdelta/tabdelta/native/internal/page/traffic$
            - github.com/tabdelta/tabdelta/native/internal/source$
            - github.com/tabdelta/tabdelta/native/internal/storage$
        secret:
          list-mode: lax
          files: ["**/native/internal/secret/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/redact$
            - github.com/tabdelta/tabdelta/native/internal/page/traffic$
            - github.com/tabdelta/tabdelta/native/internal/disk$
            - github.com/tabdelta/tabdelta/native/internal/event$
        table:
          list-mode: lax
          files: ["**/native/internal/table/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/disk$
        query:
          list-mode: lax
          files: ["**/native/internal/query/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/table$
        verb:
          list-mode: lax
          files: ["**/native/internal/verb/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/event$
            - github.com/tabdelta/tabdelta/native/internal/steps$
        flow:
          list-mode: lax
          files: ["**/native/internal/flow/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/disk$
            - github.com/tabdelta/tabdelta/native/internal/secret$
            - github.com/tabdelta/tabdelta/native/internal/session$
            - github.com/tabdelta/tabdelta/native/internal/steps$
            - github.com/tabdelta/tabdelta/native/internal/table$
            - github.com/tabdelta/tabdelta/native/internal/verb$
        recording:
          list-mode: lax
          files: ["**/native/internal/recording/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/redact$
            - github.com/tabdelta/tabdelta/native/internal/disk$
            - github.com/tabdelta/tabdelta/native/internal/event$
            - github.com/tabdelta/tabdelta/native/internal/flow$
            - github.com/tabdelta/tabdelta/native/internal/page$
            - github.com/tabdelta/tabdelta/native/internal/secret$
            - github.com/tabdelta/tabdelta/native/internal/session$
            - github.com/tabdelta/tabdelta/native/internal/steps$
            - github.com/tabdelta/tabdelta/native/internal/verb$
        replay:
          list-mode: lax
          files: ["**/native/internal/replay/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/client$
            - github.com/tabdelta/tabdelta/native/internal/flow$
            - github.com/tabdelta/tabdelta/native/internal/verb$
        export:
          list-mode: lax
          files: ["**/native/internal/export/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/flow$
            - github.com/tabdelta/tabdelta/native/internal/page/emulate$
            - github.com/tabdelta/tabdelta/native/internal/page/traffic$
            - github.com/tabdelta/tabdelta/native/internal/secret$
            - github.com/tabdelta/tabdelta/native/internal/session$
            - github.com/tabdelta/tabdelta/native/internal/verb$
        lists:
          list-mode: lax
          files: ["**/native/internal/lists/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/event$
            - github.com/tabdelta/tabdelta/native/internal/table$
        tools:
          list-mode: lax
          files: ["**/native/internal/tools/*.go", "!$test"]
          deny: *project
          allow:
            - github.com/tabdelta/tabdelta/core
            - github.com/tabdelta/tabdelta/native/internal/redact$
            - github.com/tabdelta/tabdelta/native/internal/disk$
            - github.com/tabdelta/tabdelta/native/internal/event$
            - github.com/tabdelta/tabdelta/native/internal/extract$
            - github.com/tabdelta/tabdelta/native/internal/flow$
            - github.com/tabdelta/tabdelta/native/internal/lists$
            - github.com/tabdelta/tabdelta/native/internal/page$
            - github.com/tabdelta/tabdelta/native/internal/page/input$
            - github.com/tabdelta/tabdelta/native/internal/page/inject$
            - github.com/tabdelta/tabdelta/native/internal/page/picture$
            - github.com/tabdelta/tabdelta/native/internal/page/emulate$
            - github.com/tabdelta/tabdelta/native/internal/page/traffic$
            - github.com/tabdelta/tabdelta/native/internal/protocol$
            - github.com/tabdelta/tabdelta/native/internal/query$
            - github.com/tabdelta/tabdelta/native/internal/script$
            - github.com/tabdelta/tabdelta/native/internal/table$
            - github.com/tabdelta/tabdelta/native/internal/secret$
            - github.com/tabdelta/tabdelta/native/internal/storage$
            - github.com/tabdelta/tabdelta/native/internal/session$
            - github.com/tabdelta/tabdelta/native/internal/recording$
            - github.com/tabdelta/tabdelta/native/internal/verb$
    misspell:
      ignore-rules: [cancelled, colour, colours, behaviour, neighbour, neighbours, labelled, relabelled, licence, cancelling, marshalled, successivo, impossibile, davantage]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
