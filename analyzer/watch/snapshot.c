/* Changes are found by comparing the stamps of files, and not by the system's notices, which differ
 * between systems and fail on network drives. */
#include "watch/snapshot.h"

#include "base/path.h"

static uint64_t key_of(uint64_t folder, const char *name) {
    return hash_mix(folder, hash_bytes(slice_of(name)));
}

/* `all` is a sum, so it does not depend on the order of a listing. */
Snapshot snapshot_take(Arena *arena, const Plan *plan, bool with_files) {
    Snapshot snapshot = {.all = plan_current_stamp(plan), .settings = plan->stamp_as_read};
    FOR_EACH (Folder *const, folder, plan->folders) {
        const uint64_t folder_hash = hash_bytes(slice_of((*folder)->absolute));
        OsEntries entries = {0};
        snapshot.all += (uint64_t)os_list_with_stamps(arena, (*folder)->absolute, &entries);
        FOR_EACH (const OsEntry, entry, entries) {
            /* A folder that matters has its own listing, and .git changes all the time. */
            const uint64_t stamp = entry->kind == OS_FOLDER ? 0 : entry->stamp;
            const uint64_t key = key_of(folder_hash, entry->name);
            snapshot.all += hash_mix(key, stamp);
            if (with_files)
                *table_slot(arena, &snapshot.stamps, key) = (size_t)stamp;
        }
    }
    return snapshot;
}

size_t snapshot_stamp(const Snapshot *snapshot, const Input *input) {
    return table_get(&snapshot->stamps,
                     key_of(hash_bytes(slice_of(input->folder->absolute)), path_name(input->path)));
}
