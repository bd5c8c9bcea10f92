/* Usage: bench_library LEVEL CALLS. Calls the library as an editor does on each save. */
#include "library/levellint.h"

#include "os/os.h"

int main(int argc, char **argv) {
    Buffer bytes = {0};
    int32_t calls = 0;
    if (argc != 3 || !slice_to_number(slice_of(argv[2]), &calls) ||
        os_read_file(argv[1], OS_UNKNOWN, SIZE_MAX, &bytes) != 0)
        return 2;
    levellint_settings *settings = levellint_settings_find(argv[1], NULL);
    bool failed = false;
    for (; calls > 0; calls--) {
        levellint_result *result =
            levellint_check(settings, argv[1], bytes.data, bytes.size, LEVELLINT_NOTE);
        failed |= levellint_result_error(result) != NULL;
        levellint_result_free(result);
    }
    levellint_settings_free(settings);
    buffer_free(&bytes);
    return failed ? 2 : 0;
}
