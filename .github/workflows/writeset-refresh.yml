name: writeset refresh
on:
  pull_request_review:
    types: [submitted, dismissed]
  workflow_run:
    workflows: [writeset]
    types: [completed]
permissions:
  actions: write
  contents: read
  checks: write
  pull-requests: write
jobs:
  # Brings the gate up to date after a review, and reports on pull requests from forks.
  refresh:
    if: github.event_name == 'workflow_run' || github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    steps:
      # The Action comes from the default branch, so that a change is not judged by its own code.
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          role: refresh
