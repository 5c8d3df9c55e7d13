"""Asking for a book, and reading it."""

import html
import io
import re
import zipfile


async def book_for(server, who, **options):
    _, data = await server.download(who, "table book", **options)
    return source_of(data)


def source_of(data):
    """An HTML file's text, or all the text files of an EPUB."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return data.decode()
    with zipfile.ZipFile(io.BytesIO(data)) as epub:
        return "".join(
            epub.read(name).decode() for name in epub.namelist() if name.endswith(("xhtml", "opf"))
        )


def words_of(source):
    """The text, with a line for each paragraph, `#` before a heading and `~` before an aside."""
    text = (
        source.rpartition("</style>")[2].replace("</span> <span>", " / ").replace('<p class="aside">', "~ ")
    )
    text = re.sub("<h([23])[^>]*>", lambda found: "#" * int(found[1]) + " ", text)
    text = html.unescape(re.sub("<[^>]*>", "", text)).replace("\ufe0e", "").replace("’", "'")
    return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip()) + "\n"


def story_of(source):
    """From the first chapter on, without the dates."""
    words = words_of(source[source.index('<section class="chapter"') :])
    return re.sub(r"^\d+ \w+ \d{4}.*\n", "", words, flags=re.MULTILINE)
