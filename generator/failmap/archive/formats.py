"""The YAML files of an archive, each defined once.

`validation.py` reads a file by these types, and the JSON Schema that editors use is made from them.
"""

from typing import Annotated, Any

from msgspec import Meta, field

from failmap.archive import rules
from failmap.archive.validation import Required, Rule, YamlMapping
from failmap.model.archive import KINDS_OF_FAULT, Access, Family

MAX_ID = 10**15
MAX_VARIANTS = 1000
MAX_SECONDS = 60


def _about(description: str, **json_schema: Any) -> Meta:
    return Meta(description=description, extra_json_schema=json_schema or None)


_IDENTIFIER = r"^[^\s.()0-9-][^\s.()-]*$"
_KINDS_OF_FAULT = [{"const": tag, "description": meaning} for tag, meaning in KINDS_OF_FAULT.items()]

Text = str
"""Any scalar, as it was typed: `title: 1.10` is the text "1.10"."""
Line = Annotated[Text, Rule(rules.one_line)]
Number = Annotated[int, Meta(ge=0, le=MAX_ID)]
Yaml = Any
"""Any YAML at all. It is read as a `Node`."""

Url = Annotated[str, Rule(rules.web_address, "Give the whole address, starting with https://.")]
Tag = Annotated[str, Meta(extra_json_schema={"anyOf": [*_KINDS_OF_FAULT, {"type": "string"}]})]
FunctionName = Annotated[str, Rule(rules.function_name, "Write the name alone, such as solve.")]
ClassName = Annotated[str, Rule(rules.class_name, "Write it without a module: ValueError.")]
Date = Annotated[str, Rule(rules.iso_date, "Write it as YYYY-MM-DD.")]
TestName = Annotated[Text, Rule(rules.test_name, "Name a test as its runner does, such as test_cache.py::test_read.")]
ImportRoot = Annotated[Text, Rule(rules.import_root, "Name a folder of the tree, such as src.")]
Focus = Annotated[str, Rule(rules.focus, "Write it as file::function, such as cache.py::Cache.get.")]
Tool = Annotated[str, Rule(rules.tool_name, "Write the program's name alone, such as gcc.")]
Language = Annotated[str, Rule(rules.language_name, "Write one word, such as python, javascript, c or java.")]
IdPrefix = Annotated[str, Rule(rules.id_prefix, "Use ASCII letters and digits, such as FA.")]
BaseUrl = Annotated[str, Rule(rules.normal_base_url, "Give the address at which the site's home page will be.")]
CommitHash = Annotated[str, Rule(rules.commit_hash, "`git rev-parse` gives it.")]
PublicUrl = Annotated[str, Rule(rules.public_address, "Give the address of its page. A private one goes in `clone`.")]
PublicKey = Annotated[str, Rule(rules.public_key, "Remove the entry, and invite the member again.")]


class CheckEntry(YamlMapping, kw_only=True):
    """One call of the entry function, and what must come of it."""

    name: Annotated[
        Line,
        Required("Name the check for what it tests."),
        _about("What the check tests. Plain text, different for each check of a variant.", pattern=r"\S"),
    ]
    args: Annotated[list[Yaml] | None, _about("The arguments of the call. Default: none.")] = None
    expect: Annotated[
        Yaml,
        _about("The result. Beyond JSON: {$float: nan}, {$bytes: 00ff}, {$set: [1, 2]}, {$dict: [[1, one]]}."),
    ] = None
    raises: Annotated[
        ClassName, _about("The exact class name of the exception, without a module.", pattern=_IDENTIFIER)
    ] = ""


class VariantEntry(YamlMapping, kw_only=True):
    """One case of the family."""

    id: Annotated[Number | None, _about("Keeps a published ID when variants are added or removed.")] = None
    checks: Annotated[list[CheckEntry] | None, _about("The checks that only this variant has.")] = None
    tests: Annotated[list[TestName] | None, _about("Project form: the tests that this variant adds.")] = None


class LinkEntry(YamlMapping, kw_only=True):
    """A report, a commit or a rule that the family is about."""

    title: Annotated[Line, Required("Say what the link leads to."), _about("The link's text.", pattern=r"\S")]
    url: Annotated[Url, Required("Give its address."), _about("A web address.", pattern="^[Hh][Tt][Tt][Pp][Ss]?://")]


class SourceEntry(YamlMapping, kw_only=True):
    """The commits that a family's versions are."""

    repository: Annotated[
        Line, Required("Name an entry of repositories.yaml."), _about("Its name in repositories.yaml.")
    ]
    commits: Annotated[
        dict[str, CommitHash],
        Required("Give the hashes of the failure and the repair."),
        _about("The full hash of the failure, of the repair, and of any attempt or attempt-NAME."),
    ]
    wide_patch: Annotated[
        bool | None, _about("True if the repair needs changes that other commits made after the failure.")
    ] = None
    tests_commit: Annotated[
        CommitHash | None, _about("A later commit whose tests every version faces. Default: the repair.")
    ] = None
    introduced: Annotated[
        CommitHash | None, _about("The commit before which the tests pass, and at which they fail as the failure does.")
    ] = None
    present_since: Annotated[
        CommitHash | None, _about("The oldest commit at which the tests are known to fail as the failure does.")
    ] = None
    needed_hunks: Annotated[
        list[Number] | None, _about("The hunks of the repair's diff, counted from 1, that make the tests pass.")
    ] = None
    editor: Annotated[
        bool | None, _about("True publishes the failure's whole tree, so that readers can run its tests in the page.")
    ] = None
    identity: Annotated[
        list[Text] | None, _about("How a later import knows the fix, even if it was amended or cherry-picked.")
    ] = None


class CaseFile(YamlMapping, kw_only=True):
    """One family of a failmap archive: a contract, its story and its checks. `failmap check` has the last word."""

    id: Annotated[
        Number,
        Required("Give the first variant's number; `failmap new` picks a free one."),
        _about("The number of the first variant. Variant k takes id + k - 1, unless it has an id of its own."),
    ]
    title: Annotated[
        Line, Required("Name the symptom in a line."), _about("The symptom in a line. Plain text.", pattern=r"\S")
    ]
    symptom: Annotated[Text | None, _about("What someone sees go wrong. Markdown.")] = None
    root_cause: Annotated[Text | None, _about("Why the failure goes wrong. Markdown.")] = None
    attempt: Annotated[Text | None, _about("What the attempt tries, and why that still fails. Markdown.")] = None
    attempts: Annotated[
        dict[str, Text | None] | None, _about("A note on each attempt-NAME, by NAME, in the order to tell them.")
    ] = None
    repair: Annotated[Text | None, _about("What the repair changes. Markdown. Not public unless access is open.")] = (
        None
    )
    contract: Annotated[
        Text | None, _about("What the code is given, and what it must return. Markdown. A project may have none.")
    ] = None
    why: Annotated[Text | None, _about("Why the mistake matters. Markdown. Default: the topic's.")] = None
    scope: Annotated[Text | None, _about("What the case leaves out. Markdown. Default: the topic's.")] = None
    tags: Annotated[
        list[Tag | None] | Text | None, _about("Kinds of fault, or any other labels: a list, or text with commas.")
    ] = None
    keywords: Annotated[
        list[Text | None] | Text | None, _about("Other names for the bug, for search: a list, or text with commas.")
    ] = None
    links: Annotated[list[LinkEntry] | None, _about("The upstream report or commit. Held with a held repair.")] = None
    credit: Annotated[Text | None, _about("Where the case comes from, and who made it.")] = None
    license: Annotated[Text | None, _about("The case's licence, such as MIT. Default: the archive's.")] = None
    added: Annotated[
        Date | None, _about("The day on which the family was added. The feed uses it.", pattern=r"^\d{4}-\d\d-\d\d$")
    ] = None
    evaluation_group: Annotated[
        Line | None, _about("Families of one group stay on one side of a dataset split. Default: the family's name.")
    ] = None
    access: Annotated[  # never None, since a blank must not publish a repair
        Access,
        _about("open: all is public. held-repair: only members see the repair. members: only members see the family."),
    ] = Family.access
    allow_secrets: Annotated[
        list[Text] | None, _about("Files of a project that may be published although they hold a key or a token.")
    ] = None
    draft: Annotated[bool | None, _about("True to show the family in `serve` and `check` only.")] = None
    extends: Annotated[Line | None, _about("A family of the same topic, which supplies what this one lacks.")] = None
    entry: Annotated[FunctionName | None, _about("The function that checks call.", pattern=_IDENTIFIER)] = None
    tolerance: Annotated[
        Annotated[float, Meta(ge=0)] | None, _about("The absolute difference allowed between floats, at any depth.")
    ] = None
    seconds: Annotated[
        Annotated[float, Meta(ge=0.01, le=MAX_SECONDS)] | None,
        _about("The CPU time for one check, after which it times out."),
    ] = None
    standalone: Annotated[
        bool | None,
        _about("True if each file is a whole program with its own checks. Variant k sets its `N = 1` to k."),
    ] = None
    checks: Annotated[list[CheckEntry] | None, _about("The checks that every variant has.")] = None
    variants: Annotated[
        list[VariantEntry | None] | Annotated[int, Meta(ge=1, le=MAX_VARIANTS)] | None,
        _about("How many variants there are, or a list with what each one adds. Default: one."),
    ] = None
    origin: Annotated[SourceEntry | None, _about("For an imported project: its repository and commits.")] = field(
        default=None,
        name="source",  # an entry's own `source` is its place in the file
    )
    tests: Annotated[list[TestName] | None, _about("Project form: the tests of every variant. Default: all.")] = None
    path: Annotated[list[ImportRoot] | None, _about("Project form: import roots. Default: the tree's top.")] = None
    requires: Annotated[list[Text] | None, _about("Project form: packages to install, such as attrs==25.1.0.")] = None
    focus: Annotated[
        list[Focus] | None, _about("Project form: what the page leads with. Default: what the repair changes.")
    ] = None
    language: Annotated[Language | None, _about("Project form: the code's language.")] = None
    command: Annotated[
        Text | None,
        _about("Project form: a shell line that writes JUnit XML to $FAILMAP_REPORT, or TAP to its output."),
    ] = None
    tools: Annotated[list[Tool] | None, _about("Project form: the programs that the command needs.")] = None


class EnvironmentFile(YamlMapping, kw_only=True):
    """`environment.yaml`, which `failmap import git` writes. See `Pins`."""

    date: Annotated[Date, Required("Give the day as of which the packages were resolved.")]
    toolchain: Line | None = None
    folder: ImportRoot | None = None
    local: list[ImportRoot] | None = None
    version: Line | None = None
    runner: Line | None = None
    setup: Text | None = None


class RepositoryEntry(YamlMapping, kw_only=True):
    """An entry of `repositories.yaml`. See `ListedRepository`."""

    url: PublicUrl | None = None
    clone: Line | None = None
    python: Line | None = None
    setup: Text | None = None
    command: Text | None = None


class DrawnVariant(YamlMapping, kw_only=True):
    checks: list[CheckEntry] | None = None


class DrawnFile(YamlMapping, kw_only=True):
    """`drawn.yaml`, which `failmap draw` writes."""

    checks: list[CheckEntry] | None = None
    variants: list[DrawnVariant] | None = None


class ArchiveFile(YamlMapping, kw_only=True):
    """`archive.yaml`. See `Settings`."""

    title: Line | None = None
    description: Text | None = None
    base_url: BaseUrl | None = None
    id_prefix: IdPrefix | None = None
    license: Text | None = None
    provenance: Text | None = None
    featured: Text | None = None
    splits: list[Text] | None = None
    contact: Line | None = None
    repository: Url | None = None


class TopicFile(YamlMapping, kw_only=True):
    """`topic.yaml`. See `Topic`."""

    title: Line | None = None
    why: Text | None = None
    scope: Text | None = None
    formerly: list[Line] | None = None


class RetiredEntry(YamlMapping, kw_only=True):
    id: Annotated[Line, Required("Give the retired ID, such as FA-101.")]
    why: Annotated[Text, Required("Say why the case was retired.")]
    see: Line | None = None
    public: bool = True


class RetiredFile(YamlMapping, kw_only=True):
    """`retired.yaml`. See `Retirement`."""

    retired: list[RetiredEntry] | None = None


class MemberEntry(YamlMapping, kw_only=True):
    name: Annotated[Line, Required("`failmap invite NAME` writes whole entries.")]
    key: Annotated[PublicKey, Required("`failmap invite NAME` writes whole entries.")]


class MembersFile(YamlMapping, kw_only=True):
    """`members.yaml`."""

    members: list[MemberEntry] | None = None
