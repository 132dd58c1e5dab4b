"""Where a site is too large for a common host."""

from collections import Counter
from collections.abc import Iterator

from failmap.model.text import name_some

GITHUB_BYTES = 10**9
CLOUDFLARE_FILES = 20_000
CLOUDFLARE_FILE_BYTES = 25 * 2**20
NETLIFY_FOLDER_ENTRIES = 54_000


def host_warnings(sizes: dict[str, int]) -> Iterator[str]:
    """`sizes` has each file's size by its path."""
    if (total := sum(sizes.values())) > GITHUB_BYTES:
        yield f"The site is {total / 10**9:.1f} GB, past the 1 GB of GitHub Pages."
    if len(sizes) > CLOUDFLARE_FILES:
        yield f"The site has {len(sizes):,} files, past the {CLOUDFLARE_FILES:,} of Cloudflare Pages' free plan."
    if large := sorted(path for path, size in sizes.items() if size > CLOUDFLARE_FILE_BYTES):
        yield f"Past the 25 MiB a file of Cloudflare Pages: {name_some(large, 1)}."
    if len(sizes) > NETLIFY_FOLDER_ENTRIES:
        folders = Counter(path.rpartition("/")[0] for path in sizes)
        folders.update([folder.rpartition("/")[0] for folder in folders])
        [(folder, entries)] = folders.most_common(1)
        if entries > NETLIFY_FOLDER_ENTRIES:
            yield f"{folder}/ has {entries:,} entries, past the {NETLIFY_FOLDER_ENTRIES:,} in a folder of Netlify."
