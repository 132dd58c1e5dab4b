"""What is under `members/`, apart from each family's own sealed file."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from failmap.catalog.views import Catalog, Site
from failmap.model.archive import Access
from failmap.model.values import to_json
from failmap.output.unit import File, Unit
from failmap.output.writer import StagingFolder
from failmap.site.search.documents import search_document
from failmap.site.theme.loader import Theme

if TYPE_CHECKING:
    from failmap.site.members.sealing import ContentKey

FORMAT = 1


def sign_in_unit(theme: Theme, site: Site, wrapped_keys: list[str]) -> Unit:
    """The members' pages and `keys.json`. The pages are the same whether or not there is anything behind them."""

    def render() -> Iterator[File]:
        yield "members/index.html", theme.render("members.html", site=site, root="../").encode()
        yield "members/case/index.html", theme.render("members_case.html", site=site, root="../../").encode()
        yield "members/keys.json", f"{to_json({'format': FORMAT, 'keys': wrapped_keys}, indent=2)}\n".encode()

    return Unit("members", wrapped_keys, render)


def index_unit(everything: Catalog, key: "ContentKey", stage: StagingFolder) -> Unit:
    """The sealed lists: of the members-only families and the held repairs, and of what a member's search adds."""

    def listed(access: Access) -> list[dict[str, object]]:
        return [
            {
                "family": family.name,
                "title": family.title,
                "topic": everything.topics[family.topic].title,
                "ids": family.ids,
            }
            for family in everything.families
            if family.access == access
        ]

    documents = [search_document(everything, family) for family in everything.families if family.access == "members"]
    files = {
        "index": {"families": listed("members"), "held": listed("held-repair")},
        "search": {"documents": documents},
    }
    return Unit("members' index", (key, files), lambda: [key.seal(label, files[label], stage) for label in files])
