# The build for processors with AVX2 and BMI2 is a third faster. Set GOAMD64=v1 for one that runs anywhere.
GOAMD64 ?= $(shell (cat /proc/cpuinfo || sysctl -n machdep.cpu.leaf7_features) 2>/dev/null \
	| grep -iw avx2 | grep -qiw bmi2 && echo v3 || echo v1)
export GOAMD64

COMMIT := $(shell git describe --always --dirty 2>/dev/null)

.PHONY: build run test lint bench compare generate help

build: ## build bin/careen
	go build -trimpath -ldflags '-X careen/internal/version.commit=$(COMMIT)' -o bin/careen ./cmd/engine

run: build ## build the engine and start it
	bin/careen

test: ## run the tests; those that need another program or ../shared skip without it
	go test ./...

lint: ## run go vet and golangci-lint
	go vet ./...
	golangci-lint run

bench: build ## print the node count that identifies search and evaluation
	bin/careen bench

compare: build ## measure Careen beside its peers (docs/performance.md)
	go run ./cmd/compare $(COMPARE)

generate: ## write the generated source again
	go generate ./...

help: ## list these targets
	@awk -F':.*## ' '/^[a-z]+:.*## / { printf "%-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
