# Reads the table, then the page. Each row quotes words of an item on the page, or a heading, which stands for all the
# items below it. An item is a bullet, or all of a section that has none.

function note_rows_in(text,    words, is_known) {
    for (words in rows)
        if (index(text, words))
            is_known = rows[words] = 1
    return is_known
}

function end_item() {
    if (item != "" && !is_section_known && !note_rows_in(item)) {
        print "the table has no row for:" item
        status = 1
    }
    item = ""
}

NR == FNR {
    if (/^    [{]"/ && split($0, parts, "\"") > 2)
        rows[parts[2]] = 0
    next
}

/^## / {
    end_item()
    is_in_list = $0 == "## Deliberate differences"
    is_in_section = 0
    next
}

/^### / && is_in_list {
    end_item()
    is_in_section = 1
    is_section_known = note_rows_in($0)
    next
}

/^- / { end_item() }

is_in_section && NF {
    sub(/^ +/, "")
    item = item " " $0
}

END {
    end_item()
    for (words in rows) {
        if (!rows[words]) {
            print "the page has no item with: " words
            status = 1
        }
    }
    exit status
}
