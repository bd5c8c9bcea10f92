- id: levellint
  name: levellint
  description: Checks match-3 levels. Builds levellint on first use, which needs its libraries.
  entry: scripts/build-and-run.sh check --discover
  language: script
  require_serial: true

- id: levellint-system
  name: levellint
  description: Checks match-3 levels with the levellint that is on the PATH.
  entry: levellint check --discover
  language: system
  require_serial: true
