extends: eslint:recommended
env: {browser: true, es6: true}
parserOptions: {ecmaVersion: 2020}
rules: {eqeqeq: error, prefer-const: error, no-var: error, no-shadow: error, no-eval: error}
