/* Recognises well-formed UTF-8, and escapes text for JSON. */
#include "base/json.h"

size_t utf8_length(const unsigned char *text)
{
    /* The second byte's range is narrower after some first bytes, to rule out overlong forms and surrogates. */
    static const struct {
        uint8_t last_lead, length, least, most;
    } forms[] = {
        {0x7F, 1, 0, 0},       {0xC1, 0, 0, 0},       {0xDF, 2, 0x80, 0xBF}, {0xE0, 3, 0xA0, 0xBF},
        {0xEC, 3, 0x80, 0xBF}, {0xED, 3, 0x80, 0x9F}, {0xEF, 3, 0x80, 0xBF}, {0xF0, 4, 0x90, 0xBF},
        {0xF3, 4, 0x80, 0xBF}, {0xF4, 4, 0x80, 0x8F}, {0xFF, 0, 0, 0},
    };
    size_t form = 0;
    while (text[0] > forms[form].last_lead)
        form++;

    size_t length = forms[form].length;
    if (length > 1 && (text[1] < forms[form].least || text[1] > forms[form].most))
        return 0;
    for (size_t i = 2; i < length; i++)
        if ((text[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

/* Returns how many bytes of the text it took. */
static size_t write_character(Writer *write, void *context, const char *text)
{
    static const char digits[] = "0123456789abcdef";
    unsigned char first = (unsigned char)*text;
    size_t length = utf8_length((const unsigned char *)text);

    if (length == 0)
        write(context, "\\ufffd", 6);
    else if (first < ' ')
        write(context, (char[]){'\\', 'u', '0', '0', digits[first >> 4], digits[first & 0xF]}, 6);
    else if (first == '"' || first == '\\')
        write(context, (char[]){'\\', *text}, 2);
    else
        write(context, text, length);
    return MAX(length, 1);
}

void json_write_string(Writer *write, void *context, const char *text)
{
    if (!text) {
        write(context, "null", 4);
        return;
    }

    write(context, "\"", 1);
    while (*text)
        text += write_character(write, context, text);
    write(context, "\"", 1);
}
