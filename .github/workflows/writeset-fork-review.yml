name: writeset fork review
on:
  workflow_run:
    workflows: ["writeset refresh"]
    types: [completed]
permissions:
  actions: write
  contents: read
  pull-requests: read
jobs:
  # The run that a review of a fork starts cannot re-run the gate. This one can, and runs none of the fork's code.
  refresh:
    if: github.event.workflow_run.event == 'pull_request_review' && github.event.workflow_run.conclusion != 'success'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          role: refresh
