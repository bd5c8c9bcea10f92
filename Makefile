# `make` builds build/levellint. `make help` lists the other goals.

BUILD = build
LEVELS ?= corpus
PYTHON ?= python3
PKG_CONFIG ?= pkg-config
# Small functions are called across files for every cell, so the linker must be able to inline them.
CFLAGS ?= -O3 -g -flto=auto
# .ci/run makes these errors.
WARNINGS = -Wall -Wextra -Wconversion

VERSION := $(shell sed -n 's/^.define LEVELLINT_VERSION "\(.*\)"/\1/p' analyzer/base/version.h)
SYSTEM ?= $(shell uname -s)
PROGRAM = $(BUILD)/levellint$(EXE)

.PHONY: all help setup audit clean
.DELETE_ON_ERROR:
.DEFAULT_GOAL = all

include mk/build.mk mk/test.mk mk/install.mk

all: $(PROGRAM)

help:
	@sed -n 's/^## //p' Makefile mk/*.mk

## make setup       install the packages that the other goals on the command line need (alone: `test`)
setup:
	@sh scripts/packages.sh install build $(if $(filter-out setup,$(MAKECMDGOALS)),,test) \
	    $(foreach goal,$(MAKECMDGOALS),$(PACKAGES_FOR_$(goal)))

## make audit       audit corpus/, or LEVELS=folder, into build/audit/
audit: $(PROGRAM)
	$(PROGRAM) audit "$(LEVELS)" --out $(BUILD)/audit

## make clean       remove build/
clean:
	rm -rf $(BUILD)
