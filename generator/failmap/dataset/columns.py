"""The dataset's parts and their columns. Every value is text, since loaders guess at other types and alter them."""

PARTS = {
    "repair": "Repair tasks: a contract, a function that breaks it, and checks.",
    "pairs": "Preference pairs: the repair is chosen, and the plausible fix that still fails is rejected.",
    "projects": "Project tasks: a tree of files and its failing tests, to be answered with a diff or whole files.",
}

_OPENING = {
    "task_id": "The case's ID.",
    "family": "The failure mechanism that the case is a variant of.",
    "topic": "The family's field.",
    "tags": "The kinds of fault, as a JSON list. They hint at the cause, so keep them from the model.",
    "prompt": "The contract, the failing code and, unless the prompts are bare, this variant's checks.",
}
_CLOSING = {
    "license": "The case's licence, or empty.",
    "credit": "Where the case came from, or empty.",
    "digest": "Names this revision of the case.",
    "evaluation_group": "Families that must stay in one split share it.",
    "canary": "The same in every row, so that the data can be found in a corpus.",
    "language": "The code's programming language.",
}

COLUMNS = {
    "repair": {
        **_OPENING,
        "entry_point": "The name of the function to repair.",
        "failure": "The failing code alone.",
        "checks": "This variant's checks, as a JSON list of name, args and expected.",
        **_CLOSING,
    },
    "pairs": {
        **_OPENING,
        "chosen": "The repair. For a project it is a unified diff.",
        "rejected": "A plausible fix that still fails, in the same form.",
        **_CLOSING,
        "attempt": "Which of the case's attempts is rejected: attempt, or attempt-NAME.",
    },
    "projects": {
        **_OPENING,
        "failing_tests": "The tests that fail, as a JSON list.",
        "files": "The whole text of each file that the prompt draws on, as a JSON object by path.",
        "bundle": "The address of the case's zip, with every file. Keep it from the model: it may hold the repair.",
        **_CLOSING,
    },
}
"""What each column of each part means, in the order of the files. A new column goes last, so that rows only grow."""

KEYS = {"repair": ("task_id",), "pairs": ("task_id", "attempt"), "projects": ("task_id",)}
"""The columns that tell the rows of a part apart."""

SITE_COLUMNS = ("evaluation_group", "canary", "bundle")
"""The columns that depend on more than the case."""

MEMBERS_COLUMN = {"notice": "Says that this copy holds member content. A build refuses to publish a file that has it."}
"""Only a members' export has it."""
