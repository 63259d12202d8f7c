const NEW_UNIT = /(-?[\d.]+)(svh|dvh|cqw)\b/g;
const DEFINITION = /^--(svh|dvh|cqw)$/;

/**
 * A PostCSS plugin that turns `2svh` into `calc(2 * var(--svh))`. A browser without the unit would
 * drop the whole declaration, but `src/ui/theme.css` can give it another value for the variable.
 */
export const newUnitsAsVariables = {
  postcssPlugin: 'new-units-as-variables',
  Declaration(declaration: { prop: string; value: string }): void {
    if (DEFINITION.test(declaration.prop)) return;
    declaration.value = declaration.value.replace(NEW_UNIT, 'calc($1 * var(--$2))');
  },
};
