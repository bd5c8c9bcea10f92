# The program and the library.

# Every system keeps the headers of each version of Lua in a folder of their own.
LUA_INCLUDE = /usr/include/lua5.4

ifeq ($(SYSTEM),Windows)
EXE = .exe
LIBRARY = $(BUILD)/liblevellint.dll
OTHER_SYSTEM = analyzer/os/posix_%.c
SYSTEM_FLAGS = -D__USE_MINGW_ANSI_STDIO=1 -D_WIN32_WINNT=0x0601
SYSTEM_LIBS = -lshell32 -static-libgcc -Wl,--no-insert-timestamp
LIBRARY_FLAGS = -shared -Wl,--out-implib,$(BUILD)/liblevellint.dll.a -Wl,--output-def,$(BUILD)/liblevellint.def
else
OTHER_SYSTEM = analyzer/os/windows_%.c
SYSTEM_FLAGS = -D_GNU_SOURCE -D_DARWIN_C_SOURCE -pthread -fPIC -fvisibility=hidden
SYSTEM_LIBS = -pthread
endif

ifeq ($(SYSTEM),Darwin)
# Expanded late, since `make setup` may only just have installed Homebrew's packages.
BREW = $(shell brew --prefix)
SYSTEM_FLAGS += -I$(BREW)/include
LUA_INCLUDE = $(BREW)/opt/lua@5.4/include/lua5.4
SYSTEM_LIBS += -L$(BREW)/lib -liconv -L$(BREW)/opt/lua@5.4/lib
LIBRARY = $(BUILD)/liblevellint.0.dylib
LIBRARY_LINK = liblevellint.dylib
LIBRARY_FLAGS = -dynamiclib -install_name @rpath/$(notdir $@) -Wl,-dead_strip
else ifneq ($(SYSTEM),Windows)
LIBRARY = $(BUILD)/liblevellint.so.0
LIBRARY_LINK = liblevellint.so
LIBRARY_FLAGS = -shared -Wl,-soname,$(notdir $@) -Wl,-z,defs
SYSTEM_LIBS += -Wl,--as-needed
endif

# The .deb links in all that the licences allow, so that it installs on later distributions too.
# libcsv is LGPL, and so is always a shared library. So is Lua, whose static build on Debian cannot
# go into liblevellint.so, and whose package has kept its name.
PERMISSIVE = -lpcre2-8 -lyaml -ljansson -lutf8proc
ifdef STATIC
PERMISSIVE := -Wl,-Bstatic $(PERMISSIVE) -Wl,-Bdynamic -Wl,--exclude-libs,ALL
endif

# On x86, GCC clears a small struct with `rep stos`, whose slow start costs about 4% of a check.
# Other compilers and processors have no such option, so it is tried first. That happens on first
# use, since `make setup` may only just have installed the compiler, and `eval` keeps the answer.
CALL_MEMSET = -mstringop-strategy=libcall
TRY_TUNING = $(shell $(CC) $(CALL_MEMSET) -Werror -E -x c /dev/null >/dev/null 2>&1 && echo $(CALL_MEMSET))
TUNING = $(eval TUNING := $(TRY_TUNING))$(TUNING)

DEPENDENCIES = $(PERMISSIVE) -llua5.4 -lcsv -lm
LIBS = $(DEPENDENCIES) $(LDLIBS)
COMPILE = $(CC) -std=c11 -Ianalyzer -I. -isystem $(LUA_INCLUDE) $(SYSTEM_FLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) $(STRICT)
LINK = $(CC) $(CFLAGS) $(TUNING) $(LDFLAGS) $(SYSTEM_LIBS)

SOURCES = $(filter-out $(OTHER_SYSTEM),$(sort $(wildcard analyzer/*/*.c rules/*.c reports/*.c reports/*/*.c)))
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))
EMBEDDED = $(addprefix $(BUILD)/embedded/,zh_CN.mo page.html page.css page.js)
CLI_OBJECTS = $(call objects,$(filter analyzer/cli/%,$(SOURCES)))
LIBRARY_OBJECTS = $(call objects,$(filter analyzer/library/%,$(SOURCES)))
CORE_OBJECTS = $(call objects,$(filter-out analyzer/cli/% analyzer/library/%,$(SOURCES))) $(EMBEDDED:=.o)
CORE = $(BUILD)/core.a
BOARD_SCRIPTS = $(addprefix reports/page/,dom.js screens.js sprites.js board.js)
PAGE_SCRIPTS = $(BOARD_SCRIPTS) \
    $(addprefix reports/page/,data.js address.js filter.js save.js controls.js charts.js overview.js table.js detail.js main.js)

$(PROGRAM): $(CLI_OBJECTS) $(CORE_OBJECTS)
	@echo "  LD $@"
	@$(LINK) -o $@ $^ $(LIBS)

## make library     build the C library
.PHONY: library
library: $(LIBRARY)
$(LIBRARY): $(LIBRARY_OBJECTS) $(CORE)
	@echo "  LD $@"
	@$(LINK) $(LIBRARY_FLAGS) -o $@ $^ $(LIBS)

## make compile_commands.json   tell editors and clangd how each file is compiled
.PHONY: compile_commands.json
compile_commands.json:
	$(PYTHON) scripts/compile_commands.py "$(COMPILE)" $(SOURCES) $(wildcard tests/*/*.c) > $@

$(CORE): $(CORE_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

# Names what is missing before the compiler stumbles over it.
$(BUILD)/packages-found: | $(filter setup,$(MAKECMDGOALS))
	@CC="$(CC)" CPPFLAGS="-I$(LUA_INCLUDE)/.. $(SYSTEM_FLAGS) $(CPPFLAGS)" sh scripts/packages.sh check build
	@mkdir -p $(BUILD)/embedded
	@touch $@

$(BUILD)/objects/%.o: %.c | $(BUILD)/packages-found
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(COMPILE) $(TUNING) -MMD -MP -c -o $@ $<

$(BUILD)/embedded/zh_CN.mo: po/zh_CN.po | $(BUILD)/packages-found
	@msgfmt --check-format --no-hash --endianness=little -o $@ $<

$(BUILD)/embedded/page.js: $(PAGE_SCRIPTS) | $(BUILD)/packages-found
	@cat $^ > $@

$(BUILD)/embedded/page.html $(BUILD)/embedded/page.css: $(BUILD)/embedded/%: reports/page/% | $(BUILD)/packages-found
	@cp $< $@

$(EMBEDDED:=.o): %.o: % scripts/embed.sh
	@sh scripts/embed.sh $< > $<.c
	@$(COMPILE) -c -o $@ $<.c

-include $(patsubst %.o,%.d,$(call objects,$(SOURCES) $(wildcard tests/*/*.c)))
