GO ?= go
PREFIX ?= /usr/local
BUILD = CGO_ENABLED=0 $(GO) build -trimpath -ldflags='-s -w'
WASM = extension/wasm/core.wasm

.PHONY: build demo test clean

build: $(WASM)
	$(BUILD) -o bin/tabdelta ./cmd/tabdelta

$(WASM): go.mod wasm/main.go $(shell find core -name '*.go' ! -name '*_test.go')
	GOOS=wasip1 GOARCH=wasm $(BUILD) -buildmode=c-shared -o $@ ./wasm
