/* The results, as Markdown tables and as a chart. */
#include "bench.h"

#include "support/platform.h"

#include <errno.h>
#include <math.h>

const char *const way_names[WAY_COUNT] = {"process", "warm", "build", "shaderc-first", "shaderc-later"};

static const struct {
    const char *title, *unit, *more_columns;
} ways[WAY_COUNT] = {
    [WAY_PROCESS] = {"A process for each shader", "CPU ms a shader", "\n|---|--:|--:|--:|--:|--:|--:|"},
    [WAY_WARM] = {"Warm, in one process", "CPU ms a shader",
                  " demi, MB/s | glslang, MB/s |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|"},
    [WAY_BUILD] = {"A whole build, on all cores", "seconds by the clock",
                   " demi, nothing changed |\n|---|--:|--:|--:|--:|--:|--:|--:|"},
    [WAY_SHADERC_FIRST] = {"The first compilation through libshaderc", "CPU ms a shader",
                           "\n|---|--:|--:|--:|--:|--:|--:|"},
    [WAY_SHADERC_LATER] = {"Later compilations through libshaderc", "CPU ms a shader",
                           "\n|---|--:|--:|--:|--:|--:|--:|"},
};

static double ratio_of(const Row *row)
{
    return row->costs[THEIRS].seconds / row->costs[OURS].seconds;
}

/* The decimals that give three digits. */
static int decimals_for(double value)
{
    return value >= 100 ? 0 : value >= 10 ? 1 : value >= 1 ? 2 : 3;
}

static void print_cell(double value)
{
    printf(" %.*f |", decimals_for(value), value);
}

static void print_row(const Row *row)
{
    printf("| %s | %zu", row->name, row->jobs);
    printf(row->left_out ? " (and %zu left out) |" : " |", row->left_out);
    for (Side side = 0; side < SIDE_COUNT; side++)
        print_cell(row->costs[side].seconds * (row->way == WAY_BUILD ? (double)row->jobs : 1e3));
    printf(" **%.*f** | %.1f | %.1f |", ratio_of(row) < 20, ratio_of(row), row->costs[OURS].mebibytes,
           row->costs[THEIRS].mebibytes);
    for (Side side = 0; row->way == WAY_WARM && side < SIDE_COUNT; side++)
        print_cell((double)row->bytes / (double)row->jobs / row->costs[side].seconds / 1e6);
    if (row->way == WAY_BUILD)
        print_cell(row->unchanged_seconds);
    putchar('\n');
}

static bool has_way(const Row *rows, size_t count, Way way)
{
    while (count && rows[count - 1].way != way)
        count--;
    return count > 0;
}

static void print_versions(void)
{
    ChildResult result;
    platform_run(&(ChildRequest){.arguments = (const char *[]){"glslangValidator", "-dumpversion", NULL}}, &result);
    const char *version = result.output.bytes ? strchr(result.output.bytes, ':') : NULL;
    version = version ? version + 1 : "of an unknown version";
    printf("demi %s beside glslang %.*s, with %u cores.\n", demi_version(), (int)strcspn(version, "\n"), version,
           platform_core_count());
    platform_free_child(&result);
}

void print_tables(const Row *rows, size_t count)
{
    print_versions();
    for (Way way = 0; way < WAY_COUNT; way++) {
        if (has_way(rows, count, way))
            printf("\n%s, in %s:\n\n| Shaders | Jobs | demi | glslang | Times faster | demi, MiB | glslang, MiB |%s\n",
                   ways[way].title, ways[way].unit, ways[way].more_columns);
        for (size_t i = 0; i < count; i++)
            if (rows[i].way == way)
                print_row(&rows[i]);
    }
}

/* The chart has a line for each row, from demi's time for a shader to glslang's, on a scale of powers of ten. */

enum { WIDTH = 760, MARGIN = 16, PLOT_LEFT = 190, PLOT_RIGHT = 660, TOP = 44, LINE_HEIGHT = 24, AXIS_HEIGHT = 48 };

static const char *const colours[SIDE_COUNT] = {"#0b6bcb", "#c2570c"};

typedef struct {
    Text svg;
    int lowest, highest; /* the powers of ten, in milliseconds, at the ends of the scale */
} Chart;

static double power_of(const Row *row, Side side)
{
    return log10(fmax(row->costs[side].seconds * 1e3, 1e-3));
}

static double x_of(const Chart *chart, double power)
{
    return PLOT_LEFT + (PLOT_RIGHT - PLOT_LEFT) * (power - chart->lowest) / (chart->highest - chart->lowest);
}

static void add_text(Chart *chart, double x, int y, const char *attributes, const char *text)
{
    text_printf(&chart->svg, "<text x=\"%.1f\" y=\"%d\"%s>", x, y + 4, attributes);
    for (; *text; text++)
        text_printf(&chart->svg, strchr("<>&", *text) ? "&#%d;" : "%c", *text);
    text_add(&chart->svg, "</text>\n");
}

static void add_line(Chart *chart, double x1, int y1, double x2, int y2, const char *colour)
{
    text_printf(&chart->svg, "<path d=\"M%.1f %d L%.1f %d\" stroke=\"%s\"/>\n", x1, y1, x2, y2, colour);
}

static void add_dot(Chart *chart, double x, int y, Side side)
{
    text_printf(&chart->svg, "<circle cx=\"%.1f\" cy=\"%d\" r=\"5\" fill=\"%s\"/>\n", x, y, colours[side]);
}

static void add_frame(Chart *chart, int bottom)
{
    int height = bottom + AXIS_HEIGHT;
    text_printf(&chart->svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
                "font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">\n"
                "<title>The time that demi and glslang take for a shader</title>\n"
                "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
                WIDTH, height, WIDTH, height);
    for (int power = chart->lowest; power <= chart->highest; power++) {
        char label[32];
        snprintf(label, sizeof label, "%g", pow(10, power));
        add_line(chart, x_of(chart, power), TOP, x_of(chart, power), bottom, "#e4e4e4");
        add_text(chart, x_of(chart, power), bottom + 12, " text-anchor=\"middle\"", label);
    }
    add_text(chart, (PLOT_LEFT + PLOT_RIGHT) / 2.0, bottom + 32, " text-anchor=\"middle\"", "milliseconds a shader");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        add_dot(chart, PLOT_LEFT + 80 * side, TOP / 2, side);
        add_text(chart, PLOT_LEFT + 80 * side + 10, TOP / 2, "", side == OURS ? "demi" : "glslang");
    }
    add_text(chart, WIDTH - MARGIN, TOP / 2, " text-anchor=\"end\"", "times faster");
}

static void add_row(Chart *chart, const Row *row, int y)
{
    char ratio[32];
    snprintf(ratio, sizeof ratio, "%.*f", ratio_of(row) < 20, ratio_of(row));
    add_text(chart, 2 * MARGIN, y, "", row->name);
    add_line(chart, x_of(chart, power_of(row, OURS)), y, x_of(chart, power_of(row, THEIRS)), y, "#888");
    for (Side side = 0; side < SIDE_COUNT; side++)
        add_dot(chart, x_of(chart, power_of(row, side)), y, side);
    add_text(chart, WIDTH - MARGIN, y, " text-anchor=\"end\" font-weight=\"bold\"", ratio);
}

void write_chart(const char *path, const Row *rows, size_t count)
{
    Arena arena = arena_new();
    Chart chart = {.svg = {.arena = &arena}, .lowest = 0, .highest = 1};
    int lines = (int)count, y = TOP - LINE_HEIGHT / 2;
    for (size_t i = 0; i < count * SIDE_COUNT; i++) {
        double power = power_of(&rows[i / SIDE_COUNT], i % SIDE_COUNT);
        chart.lowest = (int)fmin(chart.lowest, floor(power));
        chart.highest = (int)fmax(chart.highest, ceil(power));
    }
    for (Way way = 0; way < WAY_COUNT; way++)
        lines += has_way(rows, count, way);
    add_frame(&chart, TOP + lines * LINE_HEIGHT);
    for (Way way = 0; way < WAY_COUNT; way++) {
        if (has_way(rows, count, way))
            add_text(&chart, MARGIN, y += LINE_HEIGHT, " font-weight=\"bold\"", ways[way].title);
        for (size_t i = 0; i < count; i++)
            if (rows[i].way == way)
                add_row(&chart, &rows[i], y += LINE_HEIGHT);
    }
    text_add(&chart.svg, "</svg>\n");
    if (!platform_write(path, chart.svg.bytes.items, chart.svg.bytes.count))
        give_up("cannot write %s: %s", path, strerror(errno));
    arena_release(&arena);
}
