"""A repository's map as JSON."""

from typing import Any

from failmap.site.repository.counting import Group, RepositoryMap


def map_json(repository: RepositoryMap) -> dict[str, Any]:
    def listed(group: Group) -> dict[str, Any]:
        return {"label": group.label, "ids": group.ids, "page": f"{group.folder}/index.html" if group.ids else None}

    told = ("fixed", "introduced", "present_since", "places")
    return {
        "repository": repository.name,
        "bugs": [
            {"id": bug.id, "title": bug.title, "fixes": bug.fixes, "days": bug.days}
            | {key: value for key, value in bug.history.items() if key in told}
            for bug in repository.bugs.values()
        ],
        "files": [listed(file.whole) | {"functions": list(map(listed, file.functions))} for file in repository.files],
        "periods": list(map(listed, repository.periods)),
        "lifetimes": [
            {"exact": listed(each.exact), "at_least": listed(each.at_least)} for each in repository.lifetimes
        ],
        "regressions": listed(repository.regressions),
        "several_fixes": listed(repository.several_fixes),
    }
