# What users have stored must open in every later release. This file uses every key; do not change it.
include: '^levels/.*\.txt$'
exclude: ['/old/', '_wip']
baseline: baseline.csv
fail-on: warning
lang: zh
format:
  anchor: bottom-left
  large-pieces: anchor
  countdown-tool: 7
  bear-sizes: {A: 1x2, H: 2x1, 2: 2x2, others: open}
  row-zero: bottom
  fall-through-holes: true
  diagonal-slide: true
  radio-makes: [X]
  extra-symbols: [L, 14]
  extra-tools: [13]
  config-keys: {step: 'bushu'}
  goals: {jelly: 'ice|201', honey: 'mi'}
  goal-line: '\d+,(?<name>\d+),(?<count>\d+)'
  sections:
    story: {kind: opaque}
    honey: {kind: grid, values: [0..3, H], empty: 0, packed: false, replaces-symbol: true, fixed: true, title: Honey}
    belt: {kind: list, cells: 2, moves-pieces: true}
    jelly: {values: 0..3}
rules:
  corpus: off
  few-colors: error
overrides:
  - paths: 'tutorial'
    rules: {few-colors: off}
house-rules:
  ghosts-come-later:
    paths: 'level_0[0-4]\d'
    section: symbol
    forbid: 'N'
    message: ghosts are introduced in level 50
    help: use a stone
  has-a-floor:
    section: map
    require: '1'
    severity: note
  usual-length:
    bounds: {steps: 10..45, bar: ..20}
    severity: warning
