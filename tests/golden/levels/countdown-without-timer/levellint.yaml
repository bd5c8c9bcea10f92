format: {countdown-tool: 7}
