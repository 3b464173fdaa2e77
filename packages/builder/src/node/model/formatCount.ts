/** A number and its noun for an English message, such as "1 page" or "1,200 pages". @internal */
export const formatCount = (number: number, one: string, many = `${one}s`) =>
  `${number.toLocaleString('en')} ${number === 1 ? one : many}`;
