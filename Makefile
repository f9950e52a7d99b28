PREFIX ?= /usr/local
PLATFORMS ?= linux_amd64 linux_arm64 darwin_amd64 darwin_arm64 windows_amd64 windows_arm64
FUZZTIME ?= 30s

BUILD = CGO_ENABLED=0 go build -trimpath -ldflags='-s -w'
WASM = extension/wasm/core.wasm
BENCH = native/internal/bench
INJECT = native/internal/page/inject
BUNDLE = $(INJECT)/bundle/api.js
SCRIPTS = $(wildcard $(INJECT)/js/*.js $(INJECT)/js/*/*.js)
SCRIPT_TESTS = $(filter %.test.js,$(SCRIPTS))
SETUP_TESTS = .ci/need.test.js packaging/npm/tabdelta.test.js
LINTER = .ci/tools/golangci-lint
# The tests of volume and of the heaviest libraries, which only ALL=1 runs.
SLOW = ManyKindsOfScrolled|VeryLargePages|ALargePage|LoginsInLarge|EightAgents|SixteenClients|TestKills|RandomClicks|MemoryStaysFlat|DropdownsOfLibraries|AnExportedHeader|TablesOfLibraries|PagersOfLibraries|EachIsSaved|EachTellsHowFar
# The benchmarks that take minutes, and so run once.
ONCE = MemoryOverSteps|CollectGrid|CollectMemory|LargeTableMemory
# The browser tests in which a daemon does most at once: several clients, sessions, popups, cancellations and crashes.
CONCURRENT = Kills|EightAgents|SixteenClients|DoNotDisturb|Sessions|Logins|StorageFiles|Popup|Notices|Cancelled|Hung|Frozen|IdleExit|MCP|Network|AllowHost|ExtensionFaults|PersonComesFirst|Handoff|Acting|ScriptFaults|Replay|BasicAuth

# Two package managers cannot run at once, and the go command uses all cores by itself.
.NOTPARALLEL:
.PHONY: build browser demo test test-race test-grid test-clients test-desktop test-windows bench-grid soak fuzz golden bench bench-go lint install dist check-install clean

build: $(WASM) $(BUNDLE)
	$(BUILD) -o bin/tabdelta ./cmd/tabdelta

$(WASM): go.mod wasm/main.go $(shell find core -name '*.go' ! -name '*_test.go')
	GOOS=wasip1 GOARCH=wasm $(BUILD) -buildmode=c-shared -o $@ ./wasm

# esbuild leaves a file alone if its content is current, so the time is set here.
$(BUNDLE): $(filter-out $(SCRIPT_TESTS),$(SCRIPTS))
	go generate ./$(INJECT)
	touch $@

browser: build
	@.ci/need browser

# need-a+b installs whichever of a and b is missing. .ci/need has the names.
need-%:
	@.ci/need $(subst +, ,$*)

demo: browser
	bin/tabdelta demo

# The flags are those of the build, so that no package is compiled twice. `make lint` runs vet.
# With ALL=1, as in CI, the slow tests run too, and each test that suits both back ends also runs through the extension.
test: need-jq+node+ps browser native/e2e/testdata/node_modules
	node --test $(SCRIPT_TESTS) $(SETUP_TESTS)
	CGO_ENABLED=0 go test -C $(BENCH) -trimpath -vet=off -count 1 ./...
	CGO_ENABLED=0 TABDELTA_TEST_QUICK=$(if $(ALL),,1) go test $(if $(ALL),,-skip '$(SLOW)') -trimpath -vet=off -p 2 -parallel 4 -timeout 15m ./...

# The race detector also watches each daemon that a test starts. `make soak` has it watch all the browser tests.
test-race: need-compiler+jq+node+ps browser native/e2e/testdata/node_modules
	go test -race -vet=off ./native/cli ./native/client ./native/internal/...
	go test -race -vet=off -parallel 3 -timeout 15m -run '$(CONCURRENT)' ./native/e2e

# Against a real Selenium Grid on loopback.
test-grid: need-compiler+ps browser need-chromedriver bin/selenium
	go test -race -tags grid -count 1 -timeout 10m -run TestGrid ./native/e2e

# With the official MCP clients, Playwright and Puppeteer.
test-clients: need-compiler+ps browser native/e2e/testdata/node_modules bin/clients-venv
	go test -race -tags clients -count 1 -timeout 10m -run TestClients ./native/e2e

bin/clients-venv: native/e2e/testdata/requirements.txt | need-venv
	python3 -m venv --clear $@ && $@/bin/pip install --quiet --disable-pip-version-check -r $< || { rm -rf $@; exit 1; }
	touch $@

# In a browser with a window, under Xvfb, as a user who is not root.
test-desktop: need-compiler+ps+xvfb browser
	go test -race -tags desktop -count 1 -timeout 10m -run TestDesktop ./native/e2e

# The Windows binary under Wine, which drives this machine's browser through --cdp.
test-windows: export WINEPREFIX = $(CURDIR)/bin/wine
test-windows: export WINEDEBUG = -all
test-windows: need-ps+wine browser bin/wine
	GOOS=windows GOARCH=amd64 $(BUILD) -o bin/tabdelta.exe ./cmd/tabdelta
	GOOS=windows GOARCH=amd64 go test -trimpath -vet=off -exec wine -count 1 -run TestWindows ./native/internal/disk
	TABDELTA_TEST_EXE=$(CURDIR)/bin/tabdelta.exe CGO_ENABLED=0 go test -trimpath -vet=off -tags wine -count 1 -timeout 5m -run TestWindows ./native/e2e

# The overrides keep Wine from offering to download Mono and Gecko.
bin/wine: .ci/wine/bcryptprimitives.c | need-wine+mingw
	mkdir -p $@
	WINEPREFIX=$(CURDIR)/$@ WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' wine wineboot --init && \
		x86_64-w64-mingw32-gcc -shared -nostdlib -Wl,--entry=0 -o $@/drive_c/windows/system32/bcryptprimitives.dll $< -ladvapi32 || { rm -rf $@; exit 1; }
	touch $@

bench-grid: need-ps browser need-chromedriver bin/selenium
	TABDELTA_TEST_BINARY=$(CURDIR)/bin/tabdelta go test -tags grid -run '^$$' -bench BenchmarkGrid -benchtime 1x ./native/e2e

bin/selenium: .ci/grid/pom.xml | need-java+maven
	rm -rf $@
	mvn --batch-mode --quiet --file $< org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies \
		-DoutputDirectory=$(CURDIR)/$@ || { rm -rf $@; exit 1; }

soak: need-compiler+jq+node+ps browser native/e2e/testdata/node_modules
	go test -race -count 1 -parallel 3 -timeout 60m ./native/e2e
	TABDELTA_KILLS=100 TABDELTA_STEPS=63 TABDELTA_SEEDS=12 TABDELTA_CHANGES=25 go test -race -count 1 -timeout 60m -run 'TestKills|TestEightAgents|TestRandomChanges' ./native/e2e
	TABDELTA_CLICKS=10000 go test -race -count 1 -timeout 60m -run TestRandomClicks ./native/e2e
	TABDELTA_SEEDS=300 go test -race -count 1 -parallel 3 -timeout 60m -run TestRandomLists ./native/e2e

fuzz: $(WASM)
	set -e; for pair in core:Snapshots core:DiffText core/engine:Call native/internal/relay:Frame native/internal/cdplog:Line \
		native/internal/steps:Steps native/internal/storage:State native/internal/table:Read native/internal/verb:StepWords; do \
		go test -run '^$$' -fuzz "Fuzz$${pair#*:}" -fuzztime $(FUZZTIME) "./$${pair%:*}"; done

golden:
	go test ./core -update

# Beside Playwright MCP and agent-browser. It rewrites the chart in docs/.
bench: browser $(BENCH)/node_modules bin/bench-venv
	go build -C $(BENCH) -o $(CURDIR)/bin/bench
	bin/bench -chart docs/bench.svg

bin/bench-venv: $(BENCH)/requirements.txt | need-venv
	python3 -m venv --clear $@ && $@/bin/pip install --quiet --disable-pip-version-check -r $< || { rm -rf $@; exit 1; }
	touch $@

bench-go: browser
	TABDELTA_TEST_BINARY=$(CURDIR)/bin/tabdelta go test -p 1 -run '^$$' -bench . -skip '$(ONCE)' -benchtime 5x ./...
	TABDELTA_TEST_BINARY=$(CURDIR)/bin/tabdelta go test -run '^$$' -bench '$(ONCE)' -benchtime 1x ./native/e2e

lint: need-compiler $(WASM) $(LINTER) .ci/node_modules native/e2e/testdata/node_modules
	test -z "$$(gofmt -l . | tee /dev/stderr)"
	.ci/check-bundle
	go vet ./...
	GOOS=windows go vet -trimpath ./...
	go vet -C $(BENCH) ./...
	GOOS=wasip1 GOARCH=wasm go vet ./wasm ./core
	$(LINTER) run --config .ci/golangci.yml
	cd $(BENCH) && $(CURDIR)/$(LINTER) run --config $(CURDIR)/.ci/golangci.yml
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.js extension native packaging .ci
	.ci/node_modules/.bin/tsc --checkJs -p .ci
	.ci/node_modules/.bin/tsc -p .ci/tsconfig.node.json

$(LINTER):
	GOBIN=$(CURDIR)/.ci/tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

%/node_modules: %/package-lock.json | need-node
	cd $* && npm ci --ignore-scripts --legacy-peer-deps --no-audit --no-fund --loglevel=error && touch node_modules

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/tabdelta "$(DESTDIR)$(PREFIX)/bin/tabdelta"

dist: need-jq+node+zip build
	.ci/dist $(PLATFORMS)

check-install: need-git+jq+node+zip browser
	.ci/check-install

clean:
	rm -rf bin dist $(WASM)
