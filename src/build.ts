/** The build replaces this with the version in package.json. */
export const VERSION = '__WRITESET_VERSION__';

/** The build replaces this with a hash of the sources, so that no other version's cache is ever read. */
export const BUILD_ID = '__WRITESET_BUILD_ID__';
