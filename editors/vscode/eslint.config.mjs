import typescript from "typescript-eslint";

export default typescript.config(...typescript.configs.recommendedTypeChecked, {
  languageOptions: { parserOptions: { project: true } },
  rules: { eqeqeq: "error", "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
});
