// A program that knows only shaderc: it writes an optimised module, which needs an include, to the standard output.
#include <shaderc/shaderc.hpp>

#include <iostream>
#include <memory>

class Includer : public shaderc::CompileOptions::IncluderInterface
{
    shaderc_include_result *GetInclude(const char *, shaderc_include_type, const char *, size_t) override
    {
        static const std::string text = "const vec4 tint = vec4(BRIGHTNESS);";
        return new shaderc_include_result{"tint", 4, text.data(), text.size(), nullptr};
    }

    void ReleaseInclude(shaderc_include_result *result) override
    {
        delete result;
    }
};

int main()
{
    shaderc::CompileOptions options;
    options.AddMacroDefinition("BRIGHTNESS", "0.5");
    options.SetIncluder(std::make_unique<Includer>());
    options.SetOptimizationLevel(shaderc_optimization_level_performance);

    const std::string source = "#version 450\n"
                               "#include \"tint\"\n"
                               "layout(location = 0) out vec4 color;\n"
                               "void main() { color = tint; }\n";
    shaderc::Compiler compiler;
    auto result = compiler.CompileGlslToSpv(source, shaderc_fragment_shader, "tint.frag", options);
    std::cerr << result.GetErrorMessage();
    for (uint32_t word : result)
        std::cout.write(reinterpret_cast<const char *>(&word), sizeof word);
    return result.GetCompilationStatus();
}
