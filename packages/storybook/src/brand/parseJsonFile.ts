/** The value in a JSON file, which an editor may have saved with a byte order mark or as UTF-16. */
export function parseJsonFile(bytes: Uint8Array): unknown {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.trim() === '') throw new Error('It is empty.');
  if (text.startsWith('PK'))
    throw new Error('It is a ZIP archive. Unpack it, and load the ".brand.json" file in it.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`It is not valid JSON: ${(error as Error).message}`, { cause: error });
  }
}
