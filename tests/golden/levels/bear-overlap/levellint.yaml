format: {bear-sizes: {A: 1x2}}
