/* The page of --report. It is one file with no scripts, and its pictures are inside it. */
#include "base/path.h"
#include "regress/markup.h"
#include "regress/picture.h"
#include "regress/precision/findings.h"
#include "support/platform.h"

#include <math.h>

static const char page_start[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n<title>Half precision</title>\n<style>\n"
    "body { font: 15px/1.4 sans-serif; max-width: 60em; margin: 2em auto; padding: 0 1em; color: #222 }\n"
    "pre, .source { font: 13px/1.5 monospace; white-space: pre-wrap; background: #f6f6f6; padding: .6em }\n"
    ".source div { padding-left: 4em; text-indent: -4em }\n"
    ".source span { display: inline-block; width: 4em; text-indent: 0; color: #666 }\n"
    ".marked { background: #ffe0d6 }\n"
    ".source .fault { background: #ffe0d6; color: #9c1f00; font-family: sans-serif; text-indent: 0 }\n"
    "td, th { padding: 0 .6em 0 0; text-align: right; font-weight: normal; white-space: nowrap }\n"
    ".bar { background: #0b6bcb; height: 1em } .wrong { background: #c2370c }\n"
    "figure { display: inline-block; margin: 1em 1em 0 0; width: 18em; vertical-align: top }\n"
    "img { width: 100%; image-rendering: pixelated; outline: 1px solid #ccc }\n"
    "</style>\n<h1>Half precision</h1>\n";

/* The histogram */

static void add_bar(Text *page, const char *name, size_t count, size_t total, bool is_wrong)
{
    enum { LONGEST_BAR = 400 };
    size_t width = (count * LONGEST_BAR + total - 1) / total;
    text_printf(page, "<tr><th>%s<td>%zu<td><div class=\"bar%s\" style=\"width: %zupx\"></div>\n", name, count,
                is_wrong ? " wrong" : "", width);
}

static void add_histogram(Text *page, const OutputErrors *output)
{
    text_add(page, "<table>\n");
    for (int band = 0; band < BAND_COUNT; band++)
        add_bar(page, band_names[band], output->bands[band], output->count, false);
    add_bar(page, "infinite", output->infinite, output->count, true);
    add_bar(page, "NaN", output->nans, output->count, true);
    add_bar(page, "wrongly zero", output->zeros, output->count, true);
    text_add(page, "</table>\n");
}

/* Pictures */

typedef enum { SHOW_NARROW, SHOW_WIDE, SHOW_DIFFERENCE, SHOW_COUNT } Show;

static const char *const captions[SHOW_COUNT] = {
    "In halves. Magenta is infinite or NaN.",
    "In float. Both pictures are scaled so that the greatest value here is white.",
    "The difference. White is an error of 10% or more, and magenta is infinite, NaN or wrongly zero."};

static unsigned char shade(double value)
{
    return (unsigned char)lround(255 * fmin(fmax(value, 0), 1));
}

static void paint(unsigned char *pixel, const float *narrow, const float *wide, VkColorComponentFlags components,
                  Show show, double white)
{
    const float *shown = show == SHOW_WIDE ? wide : narrow;
    double error = 0;
    bool is_finite = true;
    for (unsigned i = 0; i < PIXEL_SIZE; i++) {
        bool is_present = components >> i & 1;
        error = fmax(error, is_present ? relative_error(narrow[i], wide[i]) : 0);
        is_finite &= !is_present || isfinite(shown[i]);
        pixel[i] = is_present ? shade(shown[i] / white) : 0;
    }

    if (show == SHOW_DIFFERENCE)
        memset(pixel, shade(sqrt(10 * error)), PIXEL_SIZE);
    if (show == SHOW_DIFFERENCE ? isinf(error) : !is_finite)
        memcpy(pixel, (const unsigned char[]){255, 0, 255}, 3);
    pixel[3] = 255;
}

/* The value to show as white. With seeded inputs, an unscaled picture might be all black or all white. */
static double greatest_colour(const unsigned char *texels, size_t count, VkColorComponentFlags components)
{
    double greatest = 0;
    for (size_t i = 0; i < count * PIXEL_SIZE; i++) {
        float value;
        memcpy(&value, texels + i * sizeof value, sizeof value);
        bool is_colour = (components & ~(VkColorComponentFlags)VK_COLOR_COMPONENT_A_BIT) >> i % PIXEL_SIZE & 1;
        if (is_colour && isfinite(value))
            greatest = fmax(greatest, value);
    }
    return greatest > 0 ? greatest : 1;
}

/* Of the round that has the worst value. */
static void add_picture(Text *page, const Findings *findings, const OutputErrors *output, Show show)
{
    const ResourcePlan *plan = &findings->experiment->plan;
    const unsigned char *narrow =
        bytes_of_round(findings->experiment, findings->narrow, output->resource, output->worst.round);
    const unsigned char *wide =
        bytes_of_round(findings->experiment, findings->wide, output->resource, output->worst.round);
    Picture picture = {.width = plan->extent.width, .height = plan->extent.height};
    picture.pixels = arena_allocate(plan->arena, picture_size(&picture));

    size_t count = (size_t)picture.width * picture.height;
    VkColorComponentFlags components = plan->resources[output->resource].components;
    double white = greatest_colour(wide, count, components);
    for (size_t i = 0; i < count; i++) {
        float texels[2][4];
        memcpy(texels[0], narrow + i * sizeof *texels, sizeof *texels);
        memcpy(texels[1], wide + i * sizeof *texels, sizeof *texels);
        paint(picture.pixels + i * PIXEL_SIZE, texels[0], texels[1], components, show, white);
    }

    text_add(page, "<figure><img alt=\"\" src=\"data:image/png;base64,");
    markup_add_base64(page, picture_encode(plan->arena, &picture));
    text_printf(page, "\"><figcaption>%s</figcaption></figure>\n", captions[show]);
}

/* The source */

static void add_line(Text *page, const Findings *findings, const char *file, unsigned number, const char *line)
{
    Arena *arena = findings->experiment->plan.arena;
    Text notes = {.arena = arena};
    for (size_t i = 0; i < findings->faults.count; i++) {
        const LineFault *fault = &findings->faults.items[i];
        if (fault->example.line == number && is_same_text(fault->example.file, file))
            text_printf(&notes, "<div class=\"fault\">%s</div>", line_fault_describe(arena, fault));
    }

    text_printf(page, "<div%s><span>%u</span>", notes.bytes.count ? " class=\"marked\"" : "", number);
    markup_add_text(page, line);
    text_printf(page, "</div>%s", text_string(&notes));
}

/* After a #line, the compiler's numbers are not those of the file's lines. */
static bool has_line_directive(const char *text)
{
    for (const char *hash = strchr(text, '#'); hash; hash = strchr(hash + 1, '#')) {
        const char *word = hash + 1 + strspn(hash + 1, " \t");
        if (starts_with(word, "line ") || starts_with(word, "line\t"))
            return true;
    }
    return false;
}

static void add_lines(Text *page, const Findings *findings, const char *file, const char *text)
{
    Arena *arena = findings->experiment->plan.arena;
    text_add(page, "<div class=\"source\">");

    const char *line = text + (starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
    for (unsigned number = 1; *line; number++) {
        size_t length = strcspn(line, "\r\n");
        add_line(page, findings, file, number, arena_string(arena, line, length));
        line += length + (starts_with(line + length, "\r\n") ? 2 : line[length] != '\0');
    }
    text_add(page, "</div>\n");
}

static void add_source(Text *page, const Findings *findings, const char *file)
{
    const Comparison *comparison = findings->experiment->comparison;
    Arena *arena = findings->experiment->plan.arena;
    Contents contents;
    const char *path = path_join(arena, comparison->trial->job.folder, file);

    /* A #line directive can name any file, and a page is for passing on. So only the job's own files are shown. */
    if (!strings_have(comparison->source_files, file))
        return;

    if (platform_read(path, &contents)) {
        text_add(page, "<h3>");
        markup_add_text(page, file);
        text_add(page, "</h3>\n");
        if (has_line_directive(contents.bytes))
            text_add(page, "<p>Its lines cannot be marked, since <code>#line</code> renumbers them.\n");
        else
            add_lines(page, findings, file, contents.bytes);
    }
    free(contents.bytes);
}

void findings_add_section(Text *section, const Findings *findings, const char *summary)
{
    const ResourcePlan *plan = &findings->experiment->plan;
    text_add(section, "<pre>");
    markup_add_text(section, summary);
    text_add(section, "</pre>\n");

    for (size_t i = 0; i < findings->outputs.count; i++) {
        const OutputErrors *output = &findings->outputs.items[i];
        text_printf(section, "<h3>The relative error of %s</h3>\n", plan->maps[output->resource].name);
        add_histogram(section, output);
        for (Show show = 0; show < SHOW_COUNT && plan->resources[output->resource].delivery == AS_COLOUR_TARGET; show++)
            add_picture(section, findings, output, show);
    }

    /* The shader comes first, and then each included file that has a fault. */
    Strings files = findings->experiment->comparison->source_files;
    if (files.count)
        add_source(section, findings, files.items[0]);
    for (size_t i = 0; i < findings->faults.count; i++) {
        const char *file = findings->faults.items[i].example.file;
        bool is_new = i == 0 || !is_same_text(file, findings->faults.items[i - 1].example.file);
        if (is_new && files.count && !is_same_text(file, files.items[0]))
            add_source(section, findings, file);
    }
}

void precision_add_page(Text *page, const Trial *trials, size_t count)
{
    text_add(page, page_start);
    for (size_t i = 0; i < count; i++) {
        text_add(page, "<h2>");
        markup_add_text(page, trials[i].name);
        text_add(page, "</h2>\n");

        if (trials[i].section) {
            text_add(page, trials[i].section);
        } else {
            text_add(page, "<p>It was not measured: ");
            markup_add_text(page, trials[i].why_not_run ? trials[i].why_not_run : "");
            text_add(page, ".\n");
        }
    }
}
