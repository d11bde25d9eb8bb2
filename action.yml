name: writeset
description: Keep a pull request inside the Modules that it declares, and show whom it concerns
branding:
  icon: shield
  color: blue
inputs:
  token:
    description: Reads the repository and publishes the result.
    default: ${{ github.token }}
  team-token:
    description: A GitHub App token or a personal access token, used only to request teams and to look up their members. If it is empty, `token` is used.
    default: ""
  root:
    description: The folder that holds .concorde/, from the top of the repository.
    default: .
  role:
    description: "`gate` judges and is the check to require. `refresh` re-runs the gate after a review, and publishes for forks."
    default: gate
  gate-workflow:
    description: The name of the workflow that `refresh` re-runs.
    default: writeset
  request-reviews:
    description: Whether to request reviews for the changed and concerned Modules.
    default: "true"
  check-runs:
    description: Whether to publish the two check runs. Without them, annotations are workflow commands.
    default: "true"
  comment:
    description: When to comment on the pull request, `on-failure`, `always` or `never`. The one comment is updated in place.
    default: on-failure
outputs:
  status:
    description: "`ok`, `blocked` or `failed`."
  modules:
    description: The changed Modules, as a JSON array of identities.
  impacted:
    description: The changed Modules and those concerned at any distance, as a JSON array of identities.
  report:
    description: The path of the JSON report.
runs:
  using: node24
  main: dist/action/index.js
