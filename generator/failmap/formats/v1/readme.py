"""The README of the first release's bundles. It is no longer written, but such bundles must still verify."""

from failmap.model.records import Record, executed


def first_readme(record: Record) -> str:
    programs = executed(record)
    runs = ""
    for name, run in programs.items():
        passed = [row["passed"] for row in run["observations"]]
        runs += f"    python {name + '.py':12}# exits {run['exit_code']}: {sum(passed)} of {len(passed)} checks pass\n"
    title = "".join(f"\\{c}" if c in "\\`*_[]<>&#~" else c for c in record["title"])
    held = "" if "repair" in programs else "\nThe repair is held for members, and is not in this bundle.\n"
    return (
        f"# {record['id']}: {title}\n\n"
        f"Each program needs only Python's standard library, and prints its observations as its last line.\n\n{runs}"
        f"{held}\n`case.json` has the contract, the licence and the recorded observations. `sha256sum -c SHA256SUMS`\n"
        "checks the files, and `failmap verify .` runs the programs, confined, and compares them with the record.\n"
    )
