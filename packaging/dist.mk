# Installation and packages. docs/install.md explains them.

PREFIX ?= /usr/local
SHARE = $(DESTDIR)$(PREFIX)/share

# Each is SYSTEM-PROCESSOR. An amd64 build needs AVX2 and BMI2, unless it ends in -old.
TARGETS ?= $(foreach system,linux darwin windows,$(addprefix $(system)-,amd64 amd64-old arm64))
NFPM ?= go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0
# It sorts by the date of the commit.
VERSION := 0.$(or $(shell git log -1 --format=%cd --date=format:%Y%m%d.%H%M 2>/dev/null),0)+$(or $(subst -,.,$(COMMIT)),dev)

part = $(word $1,$(subst -, ,$*))

.PHONY: install install-data dist dist-wine dist-arm64 FORCE

install: install-data ## install under PREFIX (/usr/local), within DESTDIR if that is set
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/careen "$(DESTDIR)$(PREFIX)/bin/careen"

install-data: build
	mkdir -p "$(SHARE)"
	cd "$(SHARE)" && install -d man/man6 bash-completion/completions zsh/site-functions fish/vendor_completions.d \
		games/plugins/xboard doc/careen/variant
	bin/careen manual >"$(SHARE)/man/man6/careen.6"
	install -m 644 packaging/careen.bash "$(SHARE)/bash-completion/completions/careen"
	install -m 644 packaging/careen.zsh "$(SHARE)/zsh/site-functions/_careen"
	install -m 644 packaging/careen.fish "$(SHARE)/fish/vendor_completions.d/careen.fish"
	install -m 644 packaging/careen.eng "$(SHARE)/games/plugins/xboard/careen.eng"
	cp -R README.md LICENSE docs examples "$(SHARE)/doc/careen"
	cp -R variant/pages "$(SHARE)/doc/careen/variant"

dist: $(TARGETS:%=archive-%) $(patsubst linux-%,deb-%,$(filter linux-amd64 linux-arm64,$(TARGETS))) ## build archives and .deb packages in dist
	rm -rf dist/root $(addprefix dist/careen-,$(TARGETS) linux-amd64-old)
	cd dist && sha256sum careen?* >SHA256SUMS

.PRECIOUS: dist/careen-%
dist/careen-%: FORCE
	rm -rf $@ && mkdir -p $@/variant
	CGO_ENABLED=0 GOOS=$(call part,1) GOARCH=$(call part,2) GOAMD64=$(if $(call part,3),v1,v3) \
		$(BUILD) -ldflags '-s $(STAMP)' -o $@/careen$(if $(filter windows-%,$*),.exe) ./cmd/engine
	cp -R README.md LICENSE docs examples $@
	cp -R variant/pages $@/variant

archive-%: dist/careen-%
	cd dist && $(if $(filter windows-%,$*),rm -f careen-$*.zip && zip -qr careen-$*.zip,tar -czf careen-$*.tar.gz) careen-$*

# The packages share dist/root.
.NOTPARALLEL:
deb-amd64: dist/careen-linux-amd64-old
deb-amd64 deb-arm64: deb-%: dist/careen-linux-%
	rm -rf dist/root
	$(MAKE) install-data DESTDIR=dist/root PREFIX=/usr
	cd dist/root/usr/share && gzip -9n man/man6/careen.6 && mv zsh/site-functions zsh/vendor-completions && cp doc/careen/LICENSE doc/careen/copyright
	if [ $* = amd64 ]; then \
		install -D packaging/launcher.sh dist/root/usr/bin/careen && install -D $</careen dist/root/usr/lib/careen/careen && \
		install $<-old/careen dist/root/usr/lib/careen/careen-old; \
	else install -D $</careen dist/root/usr/bin/careen; fi
	DEB_ARCH=$* DEB_VERSION=$(VERSION) $(NFPM) package --config packaging/nfpm.yaml --packager deb --target dist/careen_$*.deb

WINE_ENGINE = wine dist/careen-windows-amd64-old/careen.exe
WINE_RANDOM = $(WINEPREFIX)/drive_c/windows/system32/bcryptprimitives.dll
dist-wine: export WINEPREFIX = $(CURDIR)/dist/wine
dist-wine: export WINEDEBUG = -all
dist-wine: build dist/careen-windows-amd64-old ## have the Windows build play itself under Wine, in both protocols
	wine wineboot
	test -e "$(WINE_RANDOM)" || x86_64-w64-mingw32-ld --shared --entry 0 -o "$(WINE_RANDOM)" packaging/bcryptprimitives.def
	$(WINE_ENGINE) --version
	bin/careen match --games 2 --depth 4 --json \
		--engine '$(WINE_ENGINE) proto=uci name=UCI' --engine '$(WINE_ENGINE) proto=xboard name=XBoard' >dist/wine.json
	test "$$(grep -o '"forfeits":{}' dist/wine.json | wc -l)" = 2
	rm -rf dist/careen-windows-amd64-old

dist-arm64: ## run the tests on arm64, under qemu-user
	GOARCH=arm64 packaging/with-qemu.sh go test -p 1 -timeout 60m ./...
