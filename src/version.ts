/** The build replaces this with the version in package.json. */
export const VERSION = '__WRITESET_VERSION__';
