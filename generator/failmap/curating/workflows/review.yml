name: Review the evidence

on: pull_request

permissions:
  contents: read

env:
  # Where pip finds failmap: its git+https URL, or "." in failmap's own repository.
  FAILMAP: "."
  CASES: "cases"

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # the merge commit, and the base branch as its first parent
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install "$FAILMAP"
      # What a build prints can quote held repairs and name members-only families, so it is kept out of the log.
      - name: Build the base branch
        run: |
          git worktree add --quiet --detach "$RUNNER_TEMP/base" HEAD^1
          if ! failmap build --cases "$RUNNER_TEMP/base/$CASES" --out "$RUNNER_TEMP/old" > /dev/null 2>&1; then
            rm -rf "$RUNNER_TEMP/old"
          fi
      - name: Build and audit the pull request
        run: |
          if ! failmap build --audit --cases "$CASES" --out "$RUNNER_TEMP/new" > /dev/null 2>&1; then
            echo "The archive does not build. To see why, merge the base branch and run: failmap build --audit" |
              tee -a "$GITHUB_STEP_SUMMARY"
            exit 1
          fi
      - name: Say what changed
        run: |
          if [ -d "$RUNNER_TEMP/old" ]; then
            failmap diff "$RUNNER_TEMP/old" "$RUNNER_TEMP/new" --markdown --cases "$CASES" >> "$GITHUB_STEP_SUMMARY"
          else
            echo "The archive builds. The base branch does not, so there is nothing to compare." >> "$GITHUB_STEP_SUMMARY"
          fi
