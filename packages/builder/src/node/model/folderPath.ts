export const BASE_RULE = 'must be a plain path, such as "/help/".';

export const isPlainPath = (path: string) => !/[?#:\\]|(^|\/)\.\.?(\/|$)/.test(path);

/** `help`, `/help` and `help/` are all `/help/`. */
export const withSlashes = (path: string) => `/${path}/`.replace(/\/+/g, '/');
