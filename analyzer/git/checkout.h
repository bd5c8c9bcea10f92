/* The files that a fresh checkout would hold if the index, or the working tree, were committed. It
 * is a Store, so a partial check walks it with the same code that a full check uses on the disk. */
#ifndef GIT_CHECKOUT_H
#define GIT_CHECKOUT_H

#include "base/hash.h"
#include "git/listing.h"
#include "git/repositories.h"

typedef struct CheckoutEntry {
    const char *path; /* The path is from the outermost root. */
    OsKind kind;
    const char *repository; /* This root has its object. */
    Slice object;
    const char *link_target;
    bool on_disk; /* The working copy is what a checkout would give. */
    bool may_be_on_disk;
    bool changed;
    struct CheckoutEntry *first_child, *next_sibling;
} CheckoutEntry;

typedef struct {
    Git *git;
    Repositories *repositories;
    Store store;
    VECTOR(CheckoutEntry *) entries;
    HashTable by_path;
    Strings unmerged;           /* These absolute paths have a conflict that is not resolved. */
    Strings missing_submodules; /* The recorded commits of these are not on this machine. */
} Checkout;

/* `staged` is what git_staged_changes gave without the intended files. */
Checkout *checkout_of_index(Git *git, Repositories *repositories, const GitChanges *staged);
/* `untracked` is what git_add_untracked_files gave. Submodules are at their recorded commits. */
Checkout *checkout_of_working_tree(Git *git, Repositories *repositories,
                                   const GitChanges *untracked);
/* Asks Git which working copies equal the index, and reads those from the disk from now on. That
 * takes a look at every file, so it pays only if many will be read. */
void checkout_use_working_copies(Checkout *checkout);

/* The entry of a path from the root, or NULL. No link is followed. */
CheckoutEntry *checkout_entry(const Checkout *checkout, Slice path);
/* Follows the links in an absolute path. Gives the entry that it leads to, or else the path
 * `outside` the checkout. */
OsError checkout_locate(const Checkout *checkout, Arena *arena, const char *path,
                        const CheckoutEntry **entry, const char **outside);
/* Sets `store`. */
void checkout_make_store(Checkout *checkout);

#endif
