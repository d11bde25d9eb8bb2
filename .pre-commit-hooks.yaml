# For https://pre-commit.com. The bundle is committed, so these need only the Node on PATH.
- id: writeset
  name: writeset
  description: Stops a commit that leaves the Modules it declares.
  language: script
  entry: dist/cli/index.js hook pre-commit
  # A commit that only deletes files has no names to pass.
  always_run: true
  pass_filenames: false
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
- id: writeset-commit-msg
  name: writeset trailers
  description: Writes the declaration into the commit message.
  language: script
  entry: dist/cli/index.js hook commit-msg
  always_run: true
  stages: [commit-msg]
  minimum_pre_commit_version: 3.2.0
