// Checks one level as an editor would on save, and prints its findings.
// Build: c++ example.cpp $(pkg-config --cflags --libs levellint)
#include <levellint.h>

#include <fstream>
#include <iostream>
#include <iterator>
#include <memory>
#include <string>

using Settings = std::unique_ptr<levellint_settings, decltype(&levellint_settings_free)>;
using Result = std::unique_ptr<levellint_result, decltype(&levellint_result_free)>;

static bool print(const levellint_finding &finding) {
    std::cout << finding.line << ':' << finding.column << ' ' << finding.rule << ": "
              << finding.message;
    for (size_t i = 0; i < finding.cell_count; i++)
        std::cout << " (" << finding.cells[i].row << ',' << finding.cells[i].col << ')';
    std::cout << '\n';
    return finding.severity == LEVELLINT_ERROR;
}

int main(int argc, char **argv) {
    std::ifstream file(argc == 2 ? argv[1] : "", std::ios::binary);
    if (!file) {
        std::cerr << "usage: example LEVEL\n";
        return 2;
    }
    const std::string bytes(std::istreambuf_iterator<char>(file), {});

    // An editor loads the settings once and keeps them. A failure here shows in the result too.
    const Settings settings(levellint_settings_find(argv[1], nullptr), levellint_settings_free);
    const Result result(
        levellint_check(settings.get(), argv[1], bytes.data(), bytes.size(), LEVELLINT_WARNING),
        levellint_result_free);
    if (const char *error = levellint_result_error(result.get())) {
        std::cerr << error << '\n';
        return 2;
    }
    bool failed = false;
    for (size_t i = 0; i < levellint_result_count(result.get()); i++)
        failed |= print(*levellint_result_finding(result.get(), i));
    return failed ? 1 : 0;
}
