/** A string as a literal that cannot end the script element around it. */
export const literal = (text: string) => JSON.stringify(text).replace(/</g, '\\u003c');
