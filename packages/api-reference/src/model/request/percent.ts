export type Encode = (text: string) => string;

/** Leaves only the unreserved characters of RFC 3986, which is right in every part of a URL. */
export const encodeAll: Encode = (text) =>
  encodeURIComponent(text.toWellFormed()).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/** As a browser sends a form, with `+` for a space. */
export const encodeForForm: Encode = (text) => encodeAll(text).replaceAll('%20', '+');

/** For `allowReserved`: leaves what is encoded already, and the reserved characters that a query may hold. */
export const encodeReservedInQuery: Encode = (text) =>
  text.replace(/%(?![\da-f]{2})|[^%:/?@!$&'()*+,;=]+/gi, encodeAll);

/** The same within one segment of a path, which `/` and `?` would end. */
export const encodeReservedInPath: Encode = (text) => encodeReservedInQuery(text).replace(/[/?]/g, encodeAll);

export const encodeNothing: Encode = (text) => text;
