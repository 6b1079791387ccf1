// Uses the library from C++, and compares what it makes with the modules that the build embedded.
#include <demi/demi.h>

#include "shaders/tint.frag.h"
#include "shaders/tint.frag_blue.h"

#include <fstream>
#include <iostream>
#include <iterator>
#include <memory>
#include <vector>

// A name that demi has inside, and must keep there.
extern "C" int type_array()
{
    return 0;
}

using Words = std::vector<uint32_t>;

static Words compile(const char *channel)
{
    const char *path = SHADERS "/tint.frag";
    std::ifstream file(path);
    std::string text{std::istreambuf_iterator<char>(file), {}};
    std::unique_ptr<demi_options, decltype(&demi_options_free)> options(demi_options_new(), demi_options_free);
    demi_options_define(options.get(), "CHANNEL", channel);
    demi_options_add_include_path(options.get(), SHADERS);
    std::unique_ptr<demi_result, decltype(&demi_result_free)> result(
        demi_compile(options.get(), DEMI_STAGE_FRAGMENT, path, text.data(), text.size()), demi_result_free);
    size_t count = 0;
    const uint32_t *words = demi_result_words(result.get(), &count);
    return Words(words, words + count);
}

int main()
{
    Words green(std::begin(shaders_tint_frag), std::end(shaders_tint_frag));
    Words blue(std::begin(shaders_tint_frag_blue), std::end(shaders_tint_frag_blue));
    if (green == blue || compile("g") != green || compile("b") != blue)
        return 1;
    std::cout << "the same module at build time and at run time\n";
    return type_array();
}
