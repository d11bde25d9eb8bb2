name: writeset
on:
  pull_request:
    types: [opened, edited, reopened, synchronize, ready_for_review]
  merge_group:
permissions:
  contents: read
  checks: write
  pull-requests: write
jobs:
  # Make this job a required check. GitHub counts a skipped job as passed, so let nothing skip it.
  writeset:
    runs-on: ubuntu-latest
    steps:
      # The Action comes from the default branch, so that a change is not judged by its own code.
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
