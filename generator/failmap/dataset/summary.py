"""What a dataset holds, in numbers and in words."""

from dataclasses import dataclass

from failmap.dataset.columns import COLUMNS, MEMBERS_COLUMN, PARTS
from failmap.forms.prompts import PromptStyle
from failmap.model.archive import SPLITS, Settings
from failmap.model.text import count_of


@dataclass(frozen=True)
class DataFile:
    """One split of one part."""

    part: str
    split: str
    rows: int
    size: int
    sha256: str

    @property
    def path(self) -> str:
        return f"{self.part}/{self.split}.jsonl"


@dataclass(frozen=True)
class DatasetSummary:
    """The counts and facts that the card, the Croissant file and the page all give."""

    settings: Settings
    files: list[DataFile]
    families: dict[str, int]  # by split
    groups: dict[str, int]
    licenses: list[str]
    unlicensed: int  # families
    standalone: int
    held: int  # families whose repair is left out
    members: bool  # it has member content
    canary: str
    published: str | None = None  # the date of the oldest family
    prompt: PromptStyle = "full"

    @property
    def columns(self) -> dict[str, dict[str, str]]:
        """What each column means, for each part that the dataset has."""
        return {file.part: COLUMNS[file.part] | (MEMBERS_COLUMN if self.members else {}) for file in self.files}

    @property
    def parts(self) -> dict[str, str]:
        """What each of its parts holds."""
        return {part: PARTS[part] for part in self.columns}

    @property
    def glossary(self) -> list[tuple[str, list[str], str]]:
        """Each column once: its name, the parts that have it, and its meaning."""
        meanings = {name: meaning for columns in self.columns.values() for name, meaning in columns.items()}
        return [
            (name, [part for part, columns in self.columns.items() if name in columns], meaning)
            for name, meaning in meanings.items()
        ]

    def rows(self, part: str, split: str | None = None) -> int:
        """How many rows a part has, in one split or in all."""
        return sum(file.rows for file in self.files if file.part == part and split in (None, file.split))

    @property
    def loadable(self) -> list[DataFile]:
        """Loaders refuse an empty file, so the metadata names only these."""
        return [file for file in self.files if file.rows]

    @property
    def shares(self) -> str:
        total = sum(self.settings.splits)
        return ", ".join(f"{100 * n / total:.3g}% {name}" for name, n in zip(SPLITS, self.settings.splits, strict=True))

    @property
    def licence(self) -> str:
        if not self.licenses:
            return "No licence is stated."
        lacking = f" None is stated for {count_of(self.unlicensed, 'family', 'families')}." if self.unlicensed else ""
        return f"{', '.join(self.licenses)}. Each row has its own case's licence and credit.{lacking}"

    @property
    def omissions(self) -> list[str]:
        reasons = {
            "There is no repair task for {}, since the standalone form cannot be graded.": self.standalone,
            "There are no pairs for {} whose repair is held for members.": self.held,
        }
        return [reason.format(count_of(number, "family", "families")) for reason, number in reasons.items() if number]
