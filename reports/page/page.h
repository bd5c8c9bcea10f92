/* The audit page. It shows what an audit has gathered, so it lies a layer above analyzer/audit/. */
#ifndef REPORTS_PAGE_PAGE_H
#define REPORTS_PAGE_PAGE_H

#include "audit/audit.h"

/* The state of each is the Audit. */
extern const Writer page_help_writer, page_writer;

#endif
