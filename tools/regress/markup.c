/* Escapes text for XML and HTML, and encodes bytes as Base64. */
#include "regress/markup.h"

#include "base/json.h"

/* XML 1.0 has no control characters but for white space, and neither U+FFFE nor U+FFFF (section 2.2). */
static bool is_forbidden(const char *character)
{
    bool is_control = (unsigned char)*character < ' ';
    return is_control || starts_with(character, "\xEF\xBF\xBE") || starts_with(character, "\xEF\xBF\xBF");
}

void markup_add_text(Text *xml, const char *text)
{
    while (*text) {
        size_t length = utf8_length((const unsigned char *)text);
        if (strchr("<>&\"\t\n\r", *text))
            text_printf(xml, "&#%d;", *text);
        else if (length == 0 || is_forbidden(text))
            text_add(xml, "&#xFFFD;");
        else
            text_add_bytes(xml, text, length);

        text += length ? length : 1;
    }
}

void markup_add_base64(Text *xml, Bytes bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t start = 0; start < bytes.size; start += 3) {
        size_t count = MIN(bytes.size - start, (size_t)3);
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++)
            group |= (uint32_t)(unsigned char)bytes.data[start + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            text_add_bytes(xml, i <= count ? &digits[group >> (18 - 6 * i) & 0x3F] : "=", 1);
    }
}
