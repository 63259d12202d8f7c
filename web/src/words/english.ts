// For the bundler alone. The page loads each catalog with the screens that use it.

const files = import.meta.glob<object>('./en/*.ts', { eager: true });

/** Every English catalog, by its name. */
export default Object.assign({}, ...Object.values(files));
