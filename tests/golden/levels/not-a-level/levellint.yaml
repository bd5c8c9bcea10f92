include: '\.lvl$'
