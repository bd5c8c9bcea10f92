# Installing, and the packages.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
NAME = levellint-$(VERSION)
# On macOS the library is named by @rpath, so a program that links it must say where to look.
ifeq ($(SYSTEM),Darwin)
RPATH = -Wl,-rpath,$${libdir}
endif
PACKAGES_FOR_deb = deb
PACKAGES_FOR_windows = windows vsix

.PHONY: install uninstall dist deb windows

$(BUILD)/levellint.1: $(PROGRAM)
	$(PROGRAM) help --format man --lang en > $@

## make install     install the program, library, header and man page (PREFIX, DESTDIR)
install: $(PROGRAM) $(LIBRARY) $(BUILD)/levellint.1
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/include" \
	    "$(DESTDIR)$(PREFIX)/share/man/man1" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 analyzer/library/levellint.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 $(BUILD)/levellint.1 "$(DESTDIR)$(PREFIX)/share/man/man1"
	install -m 644 $(LIBRARY) "$(DESTDIR)$(LIBDIR)"
	ln -sf $(notdir $(LIBRARY)) "$(DESTDIR)$(LIBDIR)/$(LIBRARY_LINK)"
	sed 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR:$(PREFIX)/%=$${prefix}/%)|; s|@VERSION@|$(VERSION)|; s|@RPATH@|$(RPATH)|' \
	    packaging/levellint.pc.in > $(BUILD)/levellint.pc
	install -m 644 $(BUILD)/levellint.pc "$(DESTDIR)$(LIBDIR)/pkgconfig"
	@[ -n "$(DESTDIR)" ] || [ "$$(id -u)" != 0 ] || ldconfig 2>/dev/null || true

## make uninstall   remove them again
uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/levellint" "$(DESTDIR)$(PREFIX)/include/levellint.h" \
	    "$(DESTDIR)$(PREFIX)/share/man/man1/levellint.1" "$(DESTDIR)$(LIBDIR)/pkgconfig/levellint.pc" \
	    "$(DESTDIR)$(LIBDIR)/$(notdir $(LIBRARY))" "$(DESTDIR)$(LIBDIR)/$(LIBRARY_LINK)"

SHIPPED = Makefile LICENSE README.md README.zh-CN.md CHANGELOG.md CONTRIBUTING.md .editorconfig .ci .clang-format .clang-tidy \
    .pre-commit-hooks.yaml analyzer corpus docs editors mk packaging po reports rules scripts tests

## make dist        build/levellint-VERSION.tar.gz, the source
dist:
	rm -rf $(BUILD)/dist $(BUILD)/levellint-*.tar.gz && mkdir -p $(BUILD)/dist/$(NAME)
	cp -R $(SHIPPED) $(BUILD)/dist/$(NAME)
	tar -C $(BUILD)/dist --exclude __pycache__ -czf $(BUILD)/$(NAME).tar.gz $(NAME)

## make deb         build/levellint_VERSION_ARCH.deb
deb: | $(BUILD)/packages-found
	MAKE="$(MAKE)" sh packaging/deb.sh "$(BUILD)" $(VERSION)

## make vsix        build/levellint-VERSION.vsix, the extension for VS Code
PACKAGES_FOR_vsix = vsix
.PHONY: vsix
vsix: | $(filter setup,$(MAKECMDGOALS))
	@sh scripts/packages.sh check vsix
	sh packaging/vsix.sh "$(BUILD)" $(VERSION) $(BOARD_SCRIPTS)

## make windows     build/levellint-VERSION-windows.zip, cross-built with MinGW-w64
MINGW = x86_64-w64-mingw32
WINDOWS_LIBRARIES = $(abspath $(BUILD))/windows-libraries
windows: vsix | $(filter setup,$(MAKECMDGOALS))
	@sh scripts/packages.sh check build windows
	sh packaging/windows-libraries.sh "$(WINDOWS_LIBRARIES)"
	$(MAKE) SYSTEM=Windows BUILD=$(BUILD)/windows CC=$(MINGW)-gcc-posix AR=$(MINGW)-ar CFLAGS=-O3 \
	    CPPFLAGS="-isystem $(WINDOWS_LIBRARIES)/include -DPCRE2_STATIC -DYAML_DECLARE_STATIC -DUTF8PROC_STATIC" \
	    LUA_INCLUDE=$(WINDOWS_LIBRARIES)/include/lua5.4 LDFLAGS="-s -L$(WINDOWS_LIBRARIES)/lib" all library
	sh packaging/windows-zip.sh "$(BUILD)" "$(WINDOWS_LIBRARIES)" $(NAME)-windows
