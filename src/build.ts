// The build replaces these.

/** From package.json. */
export const VERSION = '__WRITESET_VERSION__';

/** A hash of the sources, so that no other version's cache is ever read. */
export const BUILD_ID = '__WRITESET_BUILD_ID__';
