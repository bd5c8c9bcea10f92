house-rules:
  no-ghosts: {section: symbol, forbid: 'N'}
  low-exits: {section: exit, require: '^0,'}
  short: {bounds: {steps: ..10, exit: ..1}}
